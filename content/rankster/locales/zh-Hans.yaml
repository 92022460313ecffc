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
  - {id: li-bai, text: "李白", note: "豪放的大诗人，\n爱夸张，不肯向权贵低头", picture: li-bai.svg, keepsake: 🌙, tags: [kids]}
  - {id: su-dongpo, text: "苏东坡", note: "乐观的大文豪，\n被贬到哪儿就吃到哪儿", picture: su-dongpo.svg, keepsake: 🍲}
  - {id: lin-daiyu, text: "林黛玉", note: "多愁善感的才女，\n心思细，嘴上不饶人", picture: lin-daiyu.svg, keepsake: 🌸}
  - {id: wu-song, text: "武松", note: "梁山好汉，胆大讲义气，\n越劝他越不听", picture: wu-song.svg, keepsake: 💪}
  - {id: zhu-bajie, text: "猪八戒", note: "贪吃又爱偷懒，\n一遇到困难就想散伙", picture: zhu-bajie.svg, keepsake: 🍉, tags: [kids, starter]}
  - {id: yu-gong, text: "愚公", note: "倔强的老人，认准了就干，\n谁笑话也不停", picture: yu-gong.svg, keepsake: ⛰️, tags: [kids]}
  - {id: ma-liang, text: "神笔马良", note: "善良的小画家，\n爱帮穷人，专治贪心的人", picture: ma-liang.svg, keepsake: 🖌️, tags: [kids]}
  - {id: black-cat-detective, text: "黑猫警长", note: "机智果断，铁面无私，\n见了坏蛋一追到底", picture: black-cat-detective.svg, keepsake: 🏍️, tags: [kids]}
  - {id: wolffy, text: "灰太狼", note: "爱发明又顾家的狼，\n屡战屡败，从不死心", picture: wolffy.svg, keepsake: 🍳, tags: [kids, starter]}
  - {id: panda-huahua, text: "大熊猫花花", note: "慢吞吞的大明星，\n脾气好，笋被抢了也不急", picture: panda-huahua.svg, keepsake: 🎋, tags: [kids]}
