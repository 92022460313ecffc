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
  - {id: birbal, text: "बीरबल", note: "अकबर के हर सवाल का जवाब तैयार; बस खिचड़ी नहीं पकती", picture: birbal.svg, keepsake: 🍲, tags: [kids, starter]}
  - {id: tenali-raman, text: "तेनालीराम", note: "किस्सों के उस्ताद; चोरों से ही अपना बगीचा सिंचवा लिया", picture: tenali-raman.svg, keepsake: 🪣, tags: [kids]}
  - {id: ghalib, text: "मिर्ज़ा ग़ालिब", note: "शायर, जिनकी बस दो शर्तें थीं: आम मीठे हों और बहुत हों", picture: ghalib.svg, keepsake: 🥭}
  - {id: lata-mangeshkar, text: "लता मंगेशकर", note: "सुरों की मलिका; हीरोइनें बदलती रहीं, आवाज़ वही रही", picture: lata-mangeshkar.svg, keepsake: 🎙️}
  - {id: shakuntala-devi, text: "शकुंतला देवी", note: "मानव कंप्यूटर; हर हिसाब ज़बानी, और गलती मशीन की", picture: shakuntala-devi.svg, keepsake: 🧮}
  - {id: sachin-tendulkar, text: "सचिन तेंदुलकर", note: "मास्टर ब्लास्टर: विनम्र, धैर्यवान, जवाब बल्ले से", picture: sachin-tendulkar.svg, keepsake: 🏏, tags: [kids]}
  - {id: gabbar-singh, text: "गब्बर सिंह", note: "“शोले” का डाकू; आज तक पूछ रहा है कि कितने आदमी थे", picture: gabbar-singh.svg, keepsake: 🎬, tags: [starter]}
  - {id: chacha-chaudhary, text: "चाचा चौधरी", note: "दिमाग कंप्यूटर से तेज़; बाकी काम साबू कर देता है", picture: chacha-chaudhary.svg, keepsake: 🧠, tags: [kids, starter]}
  - {id: shaktimaan, text: "शक्तिमान", note: "लट्टू-सा घूमता सुपरहीरो; चश्मा लगाते ही गंगाधर", picture: shaktimaan.svg, keepsake: 🌪️, tags: [kids]}
  - {id: motu, text: "मोटू", note: "पतलू का यार; समोसे के बिना दिमाग की बत्ती नहीं जलती", picture: motu.svg, keepsake: 🥟, tags: [kids]}
