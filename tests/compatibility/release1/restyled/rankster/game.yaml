{extends: rankster, rulebook: rulebook.yaml}
