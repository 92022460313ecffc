# Characters for Hindi-speaking tables. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/blackbeard
  - characters/marie-kondo
  - characters/homer-simpson
  - characters/pippi
  - characters/scrooge
  - characters/wicked-witch
  - characters/elvis
  - characters/mary-poppins
  - characters/henry-viii
  - characters/grinch
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/nessie
characters:
  - {id: birbal, text: "बीरबल", note: "अकबर के हाज़िरजवाब दरबारी; हर उलझन चतुराई से सुलझाते हैं", picture: birbal.svg, keepsake: 🍲, tags: [kids, starter]}
  - {id: tenali-raman, text: "तेनालीराम", note: "नटखट दरबारी कवि; चाल चलकर घमंडियों को सबक सिखाते हैं", picture: tenali-raman.svg, keepsake: 🪣, tags: [kids]}
  - {id: ghalib, text: "मिर्ज़ा ग़ालिब", note: "ख़ुद्दार, मज़ाकिया शायर; जेब खाली हो तब भी शौक़ नवाबी", picture: ghalib.svg, keepsake: 🥭}
  - {id: lata-mangeshkar, text: "लता मंगेशकर", note: "सुरों की मलिका: बोली में नरम, उसूलों और रियाज़ की पक्की", picture: lata-mangeshkar.svg, keepsake: 🎙️}
  - {id: shakuntala-devi, text: "शकुंतला देवी", note: "मानव कंप्यूटर: बेबाक, आत्मविश्वासी, हर चुनौती के लिए तैयार", picture: shakuntala-devi.svg, keepsake: 🧮}
  - {id: sachin-tendulkar, text: "सचिन तेंदुलकर", note: "मास्टर ब्लास्टर: विनम्र, धैर्यवान, जवाब बल्ले से", picture: sachin-tendulkar.svg, keepsake: 🏏, tags: [kids]}
  - {id: gabbar-singh, text: "गब्बर सिंह", note: "“शोले” का डाकू; डराकर हँसता है, नाकामी माफ़ नहीं करता", picture: gabbar-singh.svg, keepsake: 🎬, tags: [starter]}
  - {id: chacha-chaudhary, text: "चाचा चौधरी", note: "शांत और चतुर; दिमाग खुद लड़ाते हैं, ज़ोर साबू से लगवाते हैं", picture: chacha-chaudhary.svg, keepsake: 🧠, tags: [kids, starter]}
  - {id: shaktimaan, text: "शक्तिमान", note: "सच्चा, नेक सुपरहीरो; पहले बचाता है, फिर नसीहत देता है", picture: shaktimaan.svg, keepsake: 🌪️, tags: [kids]}
  - {id: motu, text: "मोटू", note: "भोला और पेटू; मुसीबत मोल लेता है, समोसे बिना सोच नहीं पाता", picture: motu.svg, keepsake: 🥟, tags: [kids]}
