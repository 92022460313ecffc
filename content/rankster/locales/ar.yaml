# Model-written, and not checked by native speakers.
# Moses is left out, as a prophet on a joke card would offend. Sinbad takes his place in the
# rulebook's example, so his card has the example's picture.
# A question on pay day stands in for the lottery, which is gambling. With the lottery retired,
# whodunnit makes room for it.
format: 1
drop:
  - characters/moses
  - characters/marie-kondo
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
  - {id: sindibad, text: "السندباد", note: "بحّار الحكايات: سبع رحلات، وسبع مصائب", picture: elder.svg, keepsake: 🌊, tags: [kids, starter]}
  - {id: juha, text: "جحا", note: "بطل النوادر، باع بيته كله إلا مسمارًا واحدًا", picture: juha.svg, keepsake: 📖, tags: [kids, starter]}
  - {id: ashab, text: "أشعب", note: "أمير الطفيليين، لا تفوته وليمة ولا ينتظر دعوة", picture: ashab.svg, keepsake: 🍗, tags: [kids]}
  - {id: ali-baba, text: "علي بابا", note: "حطّاب سمع كلمة سر لم يغيّرها أربعون لصًّا", picture: ali-baba.svg, keepsake: 💰, tags: [kids]}
  - {id: antara, text: "عنترة بن شداد", note: "فارس وشاعر، يتذكر ابتسامة عبلة حتى وسط المعركة", picture: antara.svg, keepsake: 🛡️}
  - {id: ibn-battuta, text: "ابن بطوطة", note: "رحّالة خرج من طنجة في مشوار دام نحو ثلاثين سنة", picture: ibn-battuta.svg, keepsake: 🗺️, tags: [kids]}
  - {id: ibn-firnas, text: "عباس بن فرناس", note: "عالم أندلسي، يُروى أنه صنع جناحين ونسي الذيل", picture: ibn-firnas.svg, keepsake: 🪁, tags: [kids]}
  - {id: umm-kulthum, text: "أم كلثوم", note: "كوكب الشرق، تكفيك أغنية واحدة منها لطريق سفر", picture: umm-kulthum.svg, keepsake: 🎙️, tags: [starter]}
  - {id: fairuz, text: "فيروز", note: "جارة القمر، ولا تكتمل قهوة الصباح من دونها", picture: fairuz.svg, keepsake: 🎶}
  - {id: mohamed-salah, text: "محمد صلاح", note: "هدّاف مصري بشوش ومتواضع، لا يفوّت تمرينًا", picture: mohamed-salah.svg, keepsake: 🏆, tags: [kids]}
  - {id: captain-majid, text: "الكابتن ماجد", note: "نجم الكرتون، يسدّد اليوم فتصل الكرة في الحلقة القادمة", picture: captain-majid.svg, keepsake: 🥅, tags: [kids]}
  - {id: grendizer, text: "غرندايزر", note: "آليّ عملاق يحمي الأرض، وقائده يعلن كل ضربة مسبقًا", picture: grendizer.svg, keepsake: 🛸, tags: [kids]}
questions:
  - {id: odd-purchase, text: "قبض الثلاثة رواتبهم اليوم. مَن ينفق راتبه على أغرب شيء؟"}
