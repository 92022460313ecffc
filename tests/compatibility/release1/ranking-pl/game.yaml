format: 1
extends: ranking
language: "pl"
