# Model-written, and not checked by native speakers.
# Moses is left out, as a prophet on a joke card would offend. Sinbad takes his place in the
# rulebook's example, so his card has the example's picture.
# A question on pay day stands in for the lottery, which is gambling. With the lottery retired,
# whodunnit makes room for it.
format: 1
drop:
  - characters/moses
  - characters/miss-piggy
  - characters/homer-simpson
  - characters/goldilocks
  - characters/pippi
  - characters/scrooge
  - characters/wicked-witch
  - questions/lottery
  - questions/whodunnit
  - characters/henry-viii
  - characters/elvis
  - characters/bob-marley
  - characters/cupid
  - characters/grinch
  # Retired, and never translated.
  - characters/anansi
  - characters/sinbad
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nightingale
  - characters/jane-goodall
characters:
  - {id: sindibad, text: "السندباد", note: "بحّار مغامر لا يطيق البقاء في بيته، وينجو بحيلته من كل مصيبة", picture: elder.svg, keepsake: 🌊, tags: [kids, starter]}
  - {id: juha, text: "جحا", note: "بطل النوادر، يتظاهر بالغباء ويخرج من كل ورطة بحجة عجيبة", picture: juha.svg, keepsake: 📖, tags: [kids, starter]}
  - {id: ashab, text: "أشعب", note: "أمير الطفيليين، لا تفوته وليمة ولا ينتظر دعوة", picture: ashab.svg, keepsake: 🍗, tags: [kids]}
  - {id: ali-baba, text: "علي بابا", note: "حطّاب طيب ومحظوظ، يأخذ ما يكفيه ويترك التدبير لمرجانة", picture: ali-baba.svg, keepsake: 💰, tags: [kids]}
  - {id: antara, text: "عنترة بن شداد", note: "فارس وشاعر عزيز النفس، لا يهاب أحدًا ولا يلين إلا لعبلة", picture: antara.svg, keepsake: 🛡️}
  - {id: ibn-battuta, text: "ابن بطوطة", note: "رحّالة فضولي لا يستقر في مكان، وله رأي في كل ما يراه", picture: ibn-battuta.svg, keepsake: 🗺️, tags: [kids]}
  - {id: ibn-firnas, text: "عباس بن فرناس", note: "مخترع جريء يجرّب أفكاره بنفسه، ثم يفكّر في الهبوط", picture: ibn-firnas.svg, keepsake: 🪁, tags: [kids]}
  - {id: umm-kulthum, text: "أم كلثوم", note: "كوكب الشرق: مهيبة ودقيقة، تعيد وتزيد ولا يستعجلها أحد", picture: umm-kulthum.svg, keepsake: 🎙️, tags: [starter]}
  - {id: fairuz, text: "فيروز", note: "جارة القمر: هادئة ووقورة، قليلة الكلام وتبتعد عن الأضواء", picture: fairuz.svg, keepsake: 🎶}
  - {id: mohamed-salah, text: "محمد صلاح", note: "هدّاف مصري بشوش ومتواضع، لا يفوّت تمرينًا", picture: mohamed-salah.svg, keepsake: 🏆, tags: [kids]}
  - {id: captain-majid, text: "الكابتن ماجد", note: "نجم الكرتون، لا يستسلم ولا يفارق الكرة، ويثق بأصدقائه", picture: captain-majid.svg, keepsake: 🥅, tags: [kids]}
  - {id: grendizer, text: "غرندايزر", note: "آليّ عملاق، قائده شهم يحمي الضعيف ويعلن كل ضربة مسبقًا", picture: grendizer.svg, keepsake: 🛸, tags: [kids]}
questions:
  - {id: odd-purchase, text: "قبض الثلاثة رواتبهم اليوم. مَن ينفق راتبه على أغرب شيء؟"}
