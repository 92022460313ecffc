format: 1
questions:
  # At home
  - {id: babysitter, text: "Who would be the best babysitter?", tags: [kids, starter]}
  - {id: flat-pack, text: "They each build the same flat-pack wardrobe. Whose looks least like the picture on the box?"}
  - {id: monster-job, text: "The monster under your bed is retiring. Who do you want as its replacement?", tags: [kids, starter]}
  - {id: spider-rescue, text: "There’s a spider in the bath. Who gets it out with both spider and bathroom in one piece?", tags: [kids]}
  - {id: alarm-clock, text: "Your alarm clock is broken. Who do you hire to get you out of bed every morning?", tags: [kids, starter]}
  - {id: clothes, text: "One of them will choose your clothes for a whole year. Who do you pick?", tags: [kids]}
  - {id: cold-call, text: "A pushy salesman rings all three. Who makes him hang up first?"}
  - {id: laundry, text: "Whose laundry would you least like to do?", tags: [kids]}
  - {id: refund, text: "Your toaster is broken and the receipt is lost. Who do you send to get your money back?"}
  - {id: bedroom, text: "One of them will redecorate your bedroom while you’re out. Who gets the key?", tags: [kids]}
  - {id: granny, text: "Who would your granny tell off first?", tags: [kids, starter]}
  - {id: long-lost, text: "One of them turns out to be your long-lost grandparent. Whose habits did you inherit?"}
  - {id: bedtime, text: "Bedtime is at eight, and you’re in charge. Who is still up at midnight?", tags: [kids]}
  - {id: cat-lap, text: "A fussy cat walks in and inspects all three. Whose lap does it choose?", tags: [kids]}
  - {id: hatch, text: "Who would you trust to hatch an egg?", tags: [kids, starter]}
  - {id: parrot, text: "Each of them has taught a parrot to talk. Whose parrot gets on your nerves first?", tags: [kids]}
  - {id: ill-in-bed, text: "You’re ill in bed. Whose visit leaves you feeling even worse?", tags: [kids]}
  - {id: therapist, text: "All three see the same therapist. Whose hour always runs over?"}
  - {id: house-sale, text: "You’re selling your home. Who do you trust to show the buyers round?"}

  # At school
  - {id: teacher-talk, text: "Your teacher wants a word with your parents. Who do you send instead?", tags: [kids, starter]}
  - {id: head-teacher, text: "Your school needs a new head teacher. Who gets the children’s vote?", tags: [kids, starter]}
  - {id: school-gate, text: "Who would embarrass you the most by picking you up from school?", tags: [kids]}
  - {id: tantrum, text: "A toddler lies howling on the floor of a shop. Who gets the child up and out the fastest?", tags: [kids]}
  - {id: bad-advice, text: "You follow one person’s advice for a whole school day. Who lands you in the most trouble?", tags: [kids]}
  - {id: new-subject, text: "Your school lets each of them teach whatever they like. Whose lessons will be most use in life?", tags: [kids]}

  # At work
  - {id: boss, text: "You’re two hours late for work. Who do you hope is your boss?"}
  - {id: careful-owner, text: "Each of them is selling an old car: “one careful owner”. Whose do you buy?", tags: [starter]}
  - {id: life-story, text: "One of them will write the story of your life. Who do you give the job to?"}
  - {id: lawyer, text: "You’re in court, and you did it. Who do you want as your lawyer?"}
  - {id: haircut, text: "Who would you allow to cut your hair, with no mirror in the room?", tags: [kids]}
  - {id: followers, text: "Who would be first to a million followers online?"}
  - {id: business, text: "Each of them has a brilliant business idea. Who gets your life savings?"}
  - {id: ten-tries, text: "You have ten tries to guess each of their passwords. Whose do you crack first?"}
  - {id: checkout, text: "Who would last the longest working at a supermarket checkout?", tags: [kids]}
  - {id: scarecrow, text: "Who would make the best scarecrow?", tags: [kids]}
  - {id: lemonade, text: "Each of them opens a lemonade stall. Who has sold the most by teatime?", tags: [kids]}
  - {id: cooking-show, text: "All three get their own cooking show. Whose do you never miss?", tags: [kids, starter]}
  - {id: sheepdog, text: "The sheepdog has the day off. Who brings the sheep home?", tags: [kids]}
  - {id: zoo-job, text: "All three get a job at the zoo. Who is sacked first?", tags: [kids]}

  # On the move
  - {id: pilot, text: "“This is your captain speaking.” Whose voice makes you get off the plane?", tags: [kids, starter]}
  - {id: driving-test, text: "Who would need the most attempts to pass a driving test?", tags: [starter]}
  - {id: tailed, text: "A spy is sent to follow each of them. Whose spy is the first to beg for another job?", tags: [kids, starter]}
  - {id: forest, text: "You’re lost in a forest, and they point three different ways. Who do you follow?"}
  - {id: long-flight, text: "Fourteen hours in the middle seat. Who do you want next to you?", tags: [starter]}
  - {id: tour-guide, text: "Each leads twenty tourists round your town. Who has the fewest left by lunchtime?"}
  - {id: day-out, text: "You share a tandem with one of them, and only get to pedal. Who takes you on the best day out?"}
  - {id: satnav, text: "Whose voice would you want giving the directions in your car?"}
  - {id: holiday, text: "You spend a week’s holiday with each of them. Who leaves you needing another week to recover?"}
  - {id: pool, text: "Who gets thrown out of the swimming pool first?", tags: [kids, starter]}
  - {id: theme-park, text: "Whose theme park would you beg to visit?", tags: [kids]}
  - {id: spa, text: "You have one voucher for a week at a spa. Who needs it the most?"}
  - {id: mayor, text: "All three move to your town. Who is running the place within a year?"}

  # Parties and friends
  - {id: duet, text: "It’s karaoke night, and your partner picks the song. Who do you sing a duet with?"}
  - {id: wedding-speech, text: "Who must on no account be allowed to give a speech at your wedding?", tags: [starter]}
  - {id: magic-trick, text: "A magician calls a volunteer up on stage. Who ruins the trick?", tags: [kids, starter]}
  - {id: arch-enemy, text: "You’re a new superhero, and you need an arch-enemy. Who do you choose?", tags: [kids, starter]}
  - {id: look-good, text: "You need to impress someone at dinner. Who do you bring along to make you look good?"}
  - {id: family-chat, text: "All three join your family’s group chat. Who do you mute first?"}
  - {id: life-film, text: "Each of their lives is made into a sad film. Whose film has you in tears first?"}
  - {id: favour, text: "It’s three in the morning and you need a favour, no questions asked. Who do you ring?"}
  - {id: confide, text: "You have an embarrassing secret, and must tell one of them. Who gets to hear it?", tags: [kids]}
  - {id: party-planner, text: "Who would you put in charge of your birthday party?", tags: [kids]}
  - {id: cinema, text: "Who do you least want sitting in front of you at the cinema?", tags: [kids]}
  - {id: heavy-metal, text: "Who should be the singer in a heavy metal band?", tags: [starter]}
  - {id: group-photo, text: "It takes forty tries to get one good photo of the three of them. Who is to blame?", tags: [kids, starter]}
  - {id: hard-to-buy, text: "You have one hour to find each of them a present. Who is the hardest to please?", tags: [kids]}
  - {id: read-diary, text: "Three secret diaries lie on the table. Whose do you open first?", tags: [kids]}
  - {id: blind-date, text: "Who would set you up on the most disastrous blind date?"}

  # Games and contests
  - {id: musical-chairs, text: "Who would win at musical chairs?", tags: [kids, starter]}
  - {id: blend-in, text: "They play hide-and-seek in a shop that sells everything. Who blends in best?", tags: [kids, starter]}
  - {id: quiet-pillows, text: "A pillow fight at midnight, and whoever wakes the grown-ups is out. Who wins?", tags: [kids, starter]}
  - {id: make-you-crack, text: "You must stay silent, and they can try anything to make you talk. Who makes you crack first?", tags: [kids]}
  - {id: pity-or-fear, text: "You could beat all three at cards. Who do you let win, out of pity or out of fear?", tags: [kids, starter]}
  - {id: escape-room, text: "All three are locked in a puzzle room. Who gets out in a way that nobody had planned for?", tags: [kids]}
  - {id: chilli-video, text: "All three bite into the world’s hottest chilli. Whose reaction do you want on video?", tags: [kids]}
  - {id: new-game, text: "You’re explaining the rules of a new game. Who makes you give up first?", tags: [kids]}

  # Emergencies and adventures
  - {id: sea-monster, text: "A sea monster swallows all three. Who does it spit out first?", tags: [kids, starter]}
  - {id: mars, text: "There’s one seat on the rocket to Mars. Who do you send?", tags: [kids]}
  - {id: bank-robbery, text: "The three of them rob a bank. Whose fault is it that they get caught?", tags: [starter]}
  - {id: whodunnit, text: "These are the three suspects in a detective story. Who turns out to be the thief?"}
  - {id: bike-lesson, text: "Who would you want to teach you to ride a bike?", tags: [kids]}
  - {id: cat-rescue, text: "Your cat is stuck up a tree. Whose rescue attempt would it never forgive?", tags: [kids]}
  - {id: haunted-house, text: "Who would move into a haunted house and drive the ghosts out?", tags: [kids]}
  - {id: dragon, text: "Who could persuade a dragon to become a vegetarian?", tags: [kids]}
  - {id: trap, text: "You set a trap for each of them, with the perfect bait. Who walks in first?", tags: [kids, starter]}
  - {id: time-machine, text: "Each gets ten minutes in the past, and must touch nothing. Who changes history the most?", tags: [kids]}
  - {id: swap, text: "You have to swap lives with one of them for a week. Whose life do you pick?", tags: [kids]}
  - {id: prison, text: "All three are sent to prison for ten years. Who is out first, one way or another?"}
  - {id: comedy, text: "All three try stand-up comedy. Who gets the biggest laugh without meaning to?"}
  - {id: patient, text: "All three have a slight cold, and you’re the nurse. Who is the most impossible patient?"}
  - {id: goose, text: "Who would lose an argument with a goose?", tags: [kids, starter]}
  - {id: lift-friend, text: "Who would be your best friend after six hours stuck in a lift together?"}
  - {id: own-dog, text: "Each has a dog that behaves just like its owner. Whose would you look after for a week?", tags: [kids]}
  - {id: hiccups, text: "You’ve had hiccups for three days. Who finds a way to stop them?", tags: [kids]}
  - {id: frogs, text: "All three are turned into frogs. Who is in the least hurry to be changed back?", tags: [kids]}
  - {id: ordinary, text: "They must pass as ordinary people for a day. Who gives the game away first?", tags: [kids]}
  - {id: arrested, text: "The police have stopped them by mistake. Who makes it worse by trying to explain?"}
