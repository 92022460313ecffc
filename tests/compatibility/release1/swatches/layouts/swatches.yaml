fields: {paint: value, form: value}
front:
  form:
    shape: {field: form}
    fill: {field: paint}
    inset: 5
    bottom: 30
  name:
    text: {field: text}
    top: 65
