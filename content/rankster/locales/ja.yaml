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
  - {id: murasaki-shikibu, text: "紫式部", note: "内気で観察好きな作家。\n本音は日記にこっそり書く", picture: murasaki-shikibu.svg, keepsake: 📜}
  - {id: hokusai, text: "葛飾北斎", note: "絵のことしか頭にない絵師。\n掃除もお金も気にしない", picture: hokusai.svg, keepsake: 🗻}
  - {id: musashi, text: "宮本武蔵", note: "修行ひとすじの剣豪。\n勝つためなら駆け引きもする", picture: musashi.svg, keepsake: ⚔️}
  - {id: momotaro, text: "桃太郎", note: "まっすぐで勇敢な少年。\nおやつひとつで仲間を増やす", picture: momotaro.svg, keepsake: 🍑, tags: [kids, starter]}
  - {id: kaguya-hime, text: "かぐや姫", note: "月から来た、つれない姫。\nいやな話は無理難題で断る", picture: kaguya-hime.svg, keepsake: 🎋, tags: [kids]}
  - {id: urashima-taro, text: "浦島太郎", note: "お人よしの漁師。\n楽しいと時間も約束も忘れる", picture: urashima-taro.svg, keepsake: 🎣, tags: [kids]}
  - {id: kappa, text: "カッパ", note: "いたずら好きで律儀な妖怪。\nすぐ相撲を挑んでくる", picture: kappa.svg, keepsake: 🥒, tags: [kids]}
  - {id: sazae-san, text: "サザエさん", note: "陽気でおしゃべり。\nそそっかしくて、すぐ忘れ物", picture: sazae-san.svg, keepsake: 👛, tags: [kids]}
  - {id: doraemon, text: "ドラえもん", note: "世話焼きのネコ型ロボット。\nあわてると道具をまちがえる", picture: doraemon.svg, keepsake: 🔔, tags: [kids, starter]}
  - {id: anpanman, text: "アンパンマン", note: "おなかをすかせた人に\n自分の顔を差し出すヒーロー", picture: anpanman.svg, keepsake: 🍞, tags: [kids]}
