themes:
- {id: own, text: My own, translate: false}
