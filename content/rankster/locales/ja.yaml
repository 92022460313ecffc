# Characters for Japanese tables. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/homer-simpson
  - characters/goldilocks
  - characters/scooby-doo
  - characters/garfield
  - characters/grinch
  - characters/henry-viii
  - characters/scrooge
  - characters/queen-victoria
  - characters/bob-marley
  - characters/frida-kahlo
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/jane-goodall
  - characters/shakira
  - characters/houdini
  - characters/tooth-fairy
  - characters/shere-khan
characters:
  - {id: murasaki-shikibu, text: "紫式部", note: "『源氏物語』の作者。\n日記には清少納言の悪口も", picture: murasaki-shikibu.svg, keepsake: 📜}
  - {id: hokusai, text: "葛飾北斎", note: "掃除が嫌いで、93回も\n引っ越したという浮世絵師", picture: hokusai.svg, keepsake: 🗻}
  - {id: musashi, text: "宮本武蔵", note: "二刀流の剣豪。\n大事な決闘に遅刻したと伝わる", picture: musashi.svg, keepsake: ⚔️}
  - {id: momotaro, text: "桃太郎", note: "きびだんごだけで\n鬼退治の仲間を雇った少年", picture: momotaro.svg, keepsake: 🍑, tags: [kids, starter]}
  - {id: kaguya-hime, text: "かぐや姫", note: "求婚者に無理難題を出して、\n月の実家へ帰った姫", picture: kaguya-hime.svg, keepsake: 🎋, tags: [kids]}
  - {id: urashima-taro, text: "浦島太郎", note: "竜宮城に長居して、\n開けてはいけない箱を開けた漁師", picture: urashima-taro.svg, keepsake: 🎣, tags: [kids]}
  - {id: kappa, text: "カッパ", note: "相撲ときゅうりが好きな妖怪。\n乾燥は大敵", picture: kappa.svg, keepsake: 🥒, tags: [kids]}
  - {id: sazae-san, text: "サザエさん", note: "財布を忘れて買い物に出かける、\n永遠の24歳", picture: sazae-san.svg, keepsake: 👛, tags: [kids]}
  - {id: doraemon, text: "ドラえもん", note: "未来から来たネコ型ロボット。\nなのにネズミが苦手", picture: doraemon.svg, keepsake: 🔔, tags: [kids, starter]}
  - {id: anpanman, text: "アンパンマン", note: "おなかをすかせた人に\n自分の顔を差し出すヒーロー", picture: anpanman.svg, keepsake: 🍞, tags: [kids]}
