# Model-written, and not checked by native speakers.
format: 1
drop:
  - tiles/pig
  - tiles/underpants
  - tiles/pinata
  - tiles/poo
  - themes/tattoo
  - themes/shoes  # to call a person a shoe is a grave insult
tiles:
  - {id: camel, text: "جمل", picture: 🐪, tags: [kids]}
  - {id: frying-pan, text: "مقلاة", picture: 🍳, tags: [kids, starter]}
  - {id: falafel, text: "فلافل", picture: 🧆, tags: [kids]}
  - {id: teapot, text: "إبريق شاي", picture: 🫖, tags: [kids]}
themes:
  - {id: family-chat, text: "أنسب صورة لمجموعة العائلة على الهاتف", tags: [starter]}
  - {id: save-seat, text: "أضمن ما تحجز به مقعدك في حافلة مزدحمة", tags: [kids, starter]}
