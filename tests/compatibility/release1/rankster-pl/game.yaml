format: 1
extends: rankster
language: "pl"
