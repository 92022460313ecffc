{extends: ranking, rulebook: rulebook.yaml}
