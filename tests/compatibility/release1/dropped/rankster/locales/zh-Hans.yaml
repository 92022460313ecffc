drop: [characters/li-bai, characters/su-dongpo, characters/lin-daiyu, characters/wu-song, characters/zhu-bajie,
  characters/yu-gong, characters/ma-liang, characters/black-cat-detective, characters/wolffy, characters/panda-huahua]
