# Characters for Chinese-speaking tables. Model-written, and not checked by native speakers.
format: 1
drop:
  - characters/bob-marley
  - characters/homer-simpson
  - characters/goldilocks
  - characters/mary-poppins
  - characters/scrooge
  - characters/pippi
  - characters/grinch
  - characters/henry-viii
  - characters/blackbeard
  - characters/wicked-witch
  # Retired, and never translated.
  - characters/anansi
  - characters/mansa-musa
  - characters/amelia-earhart
  - characters/steve-irwin
  - characters/houdini
  - characters/shere-khan
characters:
  - {id: li-bai, text: "李白", note: "唐代大诗人，\n没人陪就请月亮喝酒", picture: li-bai.svg, keepsake: 🌙, tags: [kids]}
  - {id: su-dongpo, text: "苏东坡", note: "乐观的大文豪，\n被贬到哪儿就吃到哪儿", picture: su-dongpo.svg, keepsake: 🍲}
  - {id: lin-daiyu, text: "林黛玉", note: "《红楼梦》里的才女，\n连落花都要好好安葬", picture: lin-daiyu.svg, keepsake: 🌸}
  - {id: wu-song, text: "武松", note: "梁山好汉，\n说好三碗不过冈，他偏不信", picture: wu-song.svg, keepsake: 💪}
  - {id: zhu-bajie, text: "猪八戒", note: "唐僧的二徒弟，\n一遇到困难就想分行李", picture: zhu-bajie.svg, keepsake: 🍉, tags: [kids, starter]}
  - {id: yu-gong, text: "愚公", note: "嫌出门不方便，不搬家，搬山", picture: yu-gong.svg, keepsake: ⛰️, tags: [kids]}
  - {id: ma-liang, text: "神笔马良", note: "童话里的少年，\n画什么就来什么", picture: ma-liang.svg, keepsake: 🖌️, tags: [kids]}
  - {id: black-cat-detective, text: "黑猫警长", note: "动画里的神探，\n眼睛瞪得像铜铃", picture: black-cat-detective.svg, keepsake: 🏍️, tags: [kids]}
  - {id: wolffy, text: "灰太狼", note: "发明无数，羊没吃到，\n平底锅没少挨", picture: wolffy.svg, keepsake: 🍳, tags: [kids, starter]}
  - {id: panda-huahua, text: "大熊猫花花", note: "成都的大明星，\n动作慢，笋常被抢走", picture: panda-huahua.svg, keepsake: 🎋, tags: [kids]}
