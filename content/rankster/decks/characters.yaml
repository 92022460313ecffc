format: 1
characters:
  # Rulers, thinkers and rogues
  - {id: cleopatra, text: "Cleopatra", note: "Queen who bathes in milk and goes nowhere without fifty servants", picture: cleopatra.svg, keepsake: 👑, tags: [kids, starter]}
  - {id: alexander, text: "Alexander the Great", note: "Conquers whatever he sees, then names it after himself", picture: alexander.svg, keepsake: 🗺️}
  - {id: queen-victoria, text: "Queen Victoria", note: "Stern queen who calls herself “we” and is not amused by anything", picture: queen-victoria.svg, keepsake: 🫖}
  - {id: henry-viii, text: "Henry VIII", note: "English king with a huge appetite, a short temper and six wives", picture: henry-viii.svg, keepsake: 💍}
  - {id: marie-antoinette, text: "Marie Antoinette", note: "French queen who adores parties and never asks the price", picture: marie-antoinette.svg, keepsake: 🍰}
  - {id: blackbeard, text: "Blackbeard", note: "Pirate who would rather terrify you than fight you", picture: blackbeard.svg, keepsake: 🏴‍☠️}
  - {id: einstein, text: "Albert Einstein", note: "Playful genius who grasps the universe and mislays his keys", picture: einstein.svg, keepsake: ⚛️, tags: [kids, starter]}
  - {id: leonardo, text: "Leonardo da Vinci", note: "Painter and inventor who starts everything and finishes little", picture: leonardo.svg, keepsake: 🎨}
  - {id: socrates, text: "Socrates", note: "Greek philosopher who answers questions with more questions", picture: socrates.svg, keepsake: 🏛️}
  - {id: freud, text: "Sigmund Freud", note: "Founder of psychoanalysis, keen to hear about your mother", picture: freud.svg, keepsake: 🛋️}

  # Stars and champions
  - {id: mozart, text: "Mozart", note: "Musical genius and show-off who loves rude jokes and spending", picture: mozart.svg, keepsake: 🎹}
  - {id: shakespeare, text: "William Shakespeare", note: "Playwright who makes a drama of everything, in many words", picture: shakespeare.svg, keepsake: 🎭}
  - {id: frida-kahlo, text: "Frida Kahlo", note: "Blunt painter with pet monkeys, who makes everything a self-portrait", picture: frida-kahlo.svg, keepsake: 🎨}
  - {id: chaplin, text: "Charlie Chaplin", note: "Silent film star: polite, penniless and a magnet for accidents", picture: chaplin.svg, keepsake: 🎬}
  - {id: elvis, text: "Elvis Presley", note: "Rock and roll king who can’t keep his hips still and fries everything", picture: elvis.svg, keepsake: 🎸, tags: [starter]}
  - {id: madonna, text: "Madonna", note: "Queen of Pop, who loves to shock and takes orders from nobody", picture: madonna.svg, keepsake: 🎤, tags: [starter]}
  - {id: bob-marley, text: "Bob Marley", note: "Reggae star so relaxed that no disaster can worry or hurry him", picture: bob-marley.svg, keepsake: 🎶}
  - {id: beyonce, text: "Beyoncé", note: "Superstar who needs dancers, a wind machine and one more rehearsal", picture: beyonce.svg, keepsake: 🎤}
  - {id: bruce-lee, text: "Bruce Lee", note: "Kung fu star who does every little job with a chop, a kick and a yell", picture: bruce-lee.svg, keepsake: 🥋}
  - {id: usain-bolt, text: "Usain Bolt", note: "Laid-back sprinter who starts celebrating before the finish", picture: usain-bolt.svg, keepsake: 🥇}
  - {id: serena-williams, text: "Serena Williams", note: "Tennis champion who makes everything a final, and hits it at 200 km/h", picture: serena-williams.svg, keepsake: 🎾}
  - {id: marie-kondo, text: "Marie Kondo", note: "Gentle tidying expert who will throw out most of what you own", picture: marie-kondo.svg, keepsake: 📦}

  # Myth and legend
  - {id: moses, text: "Moses", note: "Reluctant leader in scripture: firm on rules, slow on journeys", picture: elder.svg, keepsake: 🌊, tags: [starter]}
  - {id: medusa, text: "Medusa", note: "Snake-haired terror of myth, who takes every look personally", picture: medusa.svg, keepsake: 🐍, tags: [kids]}
  - {id: hercules, text: "Hercules", note: "Hero of myth who tries muscle first and thinking later", picture: hercules.svg, keepsake: 💪, tags: [kids, starter]}
  - {id: zeus, text: "Zeus", note: "King of the gods in Greek myth; settles rows with lightning", picture: zeus.svg, keepsake: ⚡, tags: [kids]}
  - {id: robin-hood, text: "Robin Hood", note: "Outlaw of legend, generous with other people’s money", picture: robin-hood.svg, keepsake: 🏹, tags: [kids, starter]}
  - {id: merlin, text: "Merlin", note: "Absent-minded wizard of legend who always knows better", picture: merlin.svg, keepsake: 🔮}
  - {id: mulan, text: "Mulan", note: "Takes your place in disguise, and solves problems with a rocket", picture: mulan.svg, keepsake: ⚔️, tags: [kids, starter]}
  - {id: midas, text: "King Midas", note: "Greedy king who turns all he touches to gold, lunch included", picture: midas.svg, keepsake: 💰}
  - {id: scheherazade, text: "Scheherazade", note: "Storyteller who talks all night and always stops at the best bit", picture: scheherazade.svg, keepsake: 📚}
  - {id: santa-claus, text: "Santa Claus", note: "Jolly, generous and keeping a list of everything you do", picture: santa-claus.svg, keepsake: 🎁, tags: [kids, starter]}
  - {id: cupid, text: "Cupid", note: "Love god of Roman myth: armed, airborne and unsupervised", picture: cupid.svg, keepsake: 💘, tags: [kids]}

  # Fairy tales
  - {id: snow-white, text: "Snow White", note: "Trusts any stranger, bursts into song and lets the wildlife in", picture: snow-white.svg, keepsake: 🍎, tags: [kids]}
  - {id: rapunzel, text: "Rapunzel", note: "Has never been outdoors, and is wild to try everything", picture: rapunzel.svg, keepsake: 🏰, tags: [kids]}
  - {id: red-riding-hood, text: "Little Red Riding Hood", note: "Chats to strangers, leaves the path and notices things too late", picture: red-riding-hood.svg, keepsake: 🧺, tags: [kids]}
  - {id: big-bad-wolf, text: "The Big Bad Wolf", note: "Always hungry, full of hot air and fond of bad disguises", picture: big-bad-wolf.svg, keepsake: 💨, tags: [kids, starter]}
  - {id: goldilocks, text: "Goldilocks", note: "Broke into three bears’ home and complained about the food", picture: goldilocks.svg, keepsake: 🥣, tags: [kids]}
  - {id: little-mermaid, text: "The Little Mermaid", note: "Headstrong sea princess who signs without reading the small print", picture: little-mermaid.svg, keepsake: 🐚, tags: [kids]}
  - {id: puss-in-boots, text: "Puss in Boots", note: "Vain, fearless cat who bluffs his way into any castle", picture: puss-in-boots.svg, keepsake: 👢, tags: [kids]}
  - {id: genie, text: "Aladdin’s Genie", note: "Loud, eager show-off who gives you exactly what you asked for", picture: genie.svg, keepsake: ✨, tags: [kids, starter]}

  # Books
  - {id: sherlock-holmes, text: "Sherlock Holmes", note: "Detective who notices everything except other people’s feelings", picture: sherlock-holmes.svg, keepsake: 🔍, tags: [kids, starter]}
  - {id: dracula, text: "Count Dracula", note: "Vampire with a castle, fine manners and a liquid diet", picture: dracula.svg, keepsake: 🦇, tags: [kids, starter]}
  - {id: frankenstein, text: "Frankenstein’s Monster", note: "Lonely, lurching giant who wants a friend and breaks whatever he hugs", picture: frankenstein.svg, keepsake: 🔩, tags: [kids]}
  - {id: pinocchio, text: "Pinocchio", note: "Wooden boy who is easily led and a hopeless liar", picture: pinocchio.svg, keepsake: 🤥, tags: [kids, starter]}
  - {id: peter-pan, text: "Peter Pan", note: "Cocky flying boy who refuses to grow up or go to bed", picture: peter-pan.svg, keepsake: ✨, tags: [kids]}
  - {id: captain-hook, text: "Captain Hook", note: "Vain pirate who bears grudges and panics when a clock ticks", picture: captain-hook.svg, keepsake: 🪝, tags: [kids]}
  - {id: tinker-bell, text: "Tinker Bell", note: "Tiny, jealous fairy who sulks, pulls hair and always gets even", picture: tinker-bell.svg, keepsake: 🔔, tags: [kids, starter]}
  - {id: alice, text: "Alice in Wonderland", note: "Curious girl who tastes everything and argues with everyone", picture: alice.svg, keepsake: 🐇, tags: [kids]}
  - {id: queen-of-hearts, text: "The Queen of Hearts", note: "Rules Wonderland by tantrum, and must win every game", picture: queen-of-hearts.svg, keepsake: ♥️, tags: [kids, starter]}
  - {id: mary-poppins, text: "Mary Poppins", note: "Prim nanny who makes the furniture fly, then denies it ever happened", picture: mary-poppins.svg, keepsake: ☂️, tags: [kids, starter]}
  - {id: pippi, text: "Pippi Longstocking", note: "The world’s strongest girl: no bedtime, no manners, no fear", picture: pippi.svg, keepsake: 🐴, tags: [kids, starter]}
  - {id: tarzan, text: "Tarzan", note: "Raised by apes: brave, loud and new to table manners", picture: tarzan.svg, keepsake: 🌴, tags: [kids]}
  - {id: winnie-the-pooh, text: "Winnie-the-Pooh", note: "Muddled bear who eats all your honey, then gets stuck in your door", picture: winnie-the-pooh.svg, keepsake: 🍯, tags: [kids, starter]}
  - {id: don-quixote, text: "Don Quixote", note: "Noble dreamer who charges first and never admits a mistake", picture: don-quixote.svg, keepsake: 🛡️}
  - {id: scrooge, text: "Ebenezer Scrooge", note: "Miser who counts every coin and hates to see people have fun", picture: scrooge.svg, keepsake: 🪙}
  - {id: wicked-witch, text: "The Wicked Witch of the West", note: "Cackling terror of Oz who sends others to do her dirty work", picture: wicked-witch.svg, keepsake: 🧹, tags: [kids]}
  - {id: hermione, text: "Hermione Granger", note: "Know-it-all witch who corrects you, sighs and does it all herself", picture: hermione.svg, keepsake: 🪄, tags: [kids, starter]}

  # Films and comics
  - {id: godzilla, text: "Godzilla", note: "Giant monster who wakes up cross and never watches his step", picture: godzilla.svg, keepsake: 🏙️, tags: [kids]}
  - {id: han-solo, text: "Han Solo", note: "Cocky Star Wars smuggler who never has a plan, or the money", picture: han-solo.svg, keepsake: 🚀, tags: [starter]}
  - {id: james-bond, text: "James Bond", note: "Unflappable secret agent who wrecks everything he borrows", picture: james-bond.svg, keepsake: 🕶️, tags: [starter]}
  - {id: darth-vader, text: "Darth Vader", note: "Star Wars villain and nightmare boss; accepts no excuses", picture: darth-vader.svg, keepsake: 🌌, tags: [kids, starter]}
  - {id: yoda, text: "Yoda", note: "Tiny, ancient Jedi. Patient he is; a straight answer he never gives", picture: yoda.svg, keepsake: 🌌, tags: [kids]}
  - {id: batman, text: "Batman", note: "Brooding hero with a plan for everything and no sense of fun", picture: batman.svg, keepsake: 🦇, tags: [kids, starter]}
  - {id: spider-man, text: "Spider-Man", note: "Chatty teenage hero who turns up late and leaves everything sticky", picture: spider-man.svg, keepsake: 🕸️, tags: [kids, starter]}
  - {id: hulk, text: "The Hulk", note: "Mild scientist, until the slightest thing annoys him", picture: hulk.svg, keepsake: 💥, tags: [kids, starter]}
  - {id: jack-sparrow, text: "Jack Sparrow", note: "Slippery pirate who makes it up as he goes, and runs away", picture: jack-sparrow.svg, keepsake: 🧭}
  - {id: mr-bean, text: "Mr Bean", note: "Childish, sneaky and able to turn any errand into a disaster", picture: mr-bean.svg, keepsake: 🧸, tags: [kids, starter]}
  - {id: wednesday, text: "Wednesday Addams", note: "Never smiles, fears nothing and enjoys a really bad day", picture: wednesday.svg, keepsake: 🕷️, tags: [kids, starter]}
  - {id: barbie, text: "Barbie", note: "Has had every job, has an outfit for each and believes in you", picture: barbie.svg, keepsake: 🎀, tags: [kids]}
  - {id: miss-piggy, text: "Miss Piggy", note: "Muppet diva who must have the spotlight, and flattens any rival", picture: miss-piggy.svg, keepsake: 💎}

  # Cartoons and games
  - {id: elsa, text: "Elsa", note: "Queen from Frozen who hides her feelings until everything freezes", picture: elsa.svg, keepsake: ❄️, tags: [kids, starter]}
  - {id: olaf, text: "Olaf", note: "Snowman who loves everyone and has no sense of danger", picture: olaf.svg, keepsake: ☀️, tags: [kids]}
  - {id: moana, text: "Moana", note: "Drags you aboard by the ear, can barely sail and brings a chicken", picture: moana.svg, keepsake: ⛵, tags: [kids]}
  - {id: bruno, text: "Bruno Madrigal", note: "Gloomy uncle from Encanto who foretells your bad luck, and is right", picture: bruno.svg, keepsake: ⏳, tags: [kids]}
  - {id: sadness, text: "Sadness from Inside Out", note: "Finds the sad side of anything, then lies on the floor and sobs", picture: sadness.svg, keepsake: 🌧️, tags: [kids]}
  - {id: shrek, text: "Shrek", note: "Grumpy ogre with a soft heart, who wants you out of his swamp", picture: shrek.svg, keepsake: 🧅, tags: [kids, starter]}
  - {id: gru, text: "Gru", note: "Supervillain with grand plans, and a complete softie as a dad", picture: gru.svg, keepsake: 🌙, tags: [kids, starter]}
  - {id: po, text: "Po, the Kung Fu Panda", note: "Clumsy, excitable fighter who will do anything for a dumpling", picture: po.svg, keepsake: 🍜, tags: [kids]}
  - {id: dory, text: "Dory", note: "Cheerful, helpful fish who has already forgotten the question", picture: dory.svg, keepsake: 🫧, tags: [kids]}
  - {id: cruella, text: "Cruella de Vil", note: "Rich, rude and a menace at the wheel; wants it, and wants it now", picture: cruella.svg, keepsake: 🐾, tags: [kids]}
  - {id: spongebob, text: "SpongeBob", note: "Loves his job, laughs too loudly and never takes a hint", picture: spongebob.svg, keepsake: 🍍, tags: [kids, starter]}
  - {id: scooby-doo, text: "Scooby-Doo", note: "Cowardly dog who runs from everything, except a snack", picture: scooby-doo.svg, keepsake: 🥪, tags: [kids, starter]}
  - {id: grinch, text: "The Grinch", note: "Sour, sneaky loner who cannot bear other people’s parties", picture: grinch.svg, keepsake: 🎄, tags: [kids]}
  - {id: garfield, text: "Garfield", note: "Lazy, sarcastic cat who gets up only for lasagne", picture: garfield.svg, keepsake: 🍝, tags: [kids, starter]}
  - {id: mario, text: "Super Mario", note: "Cheery plumber who jumps on things, or smashes them with his head", picture: mario.svg, keepsake: 🍄, tags: [kids, starter]}
  - {id: luigi, text: "Luigi", note: "Mario’s jumpy brother, who screams and vacuums up whatever moved", picture: luigi.svg, keepsake: 👻, tags: [kids]}
  - {id: bowser, text: "Bowser", note: "Mario’s roaring rival: a bad loser who never changes his plan", picture: bowser.svg, keepsake: 🔥, tags: [kids]}
  - {id: sonic, text: "Sonic", note: "Cocky hedgehog who cannot wait, queue or sit still", picture: sonic.svg, keepsake: 💨, tags: [kids, starter]}
  - {id: donald-duck, text: "Donald Duck", note: "Unlucky, boastful and never more than a second from a tantrum", picture: donald-duck.svg, keepsake: ⚓, tags: [kids]}
  - {id: king-julien, text: "King Julien", note: "Lemur king of Madagascar, who loves dancing and, above all, himself", picture: king-julien.svg, keepsake: 🪩, tags: [kids]}
  - {id: homer-simpson, text: "Homer Simpson", note: "Lazy, greedy, loving dad who takes every short cut", picture: homer-simpson.svg, keepsake: 🍩}
