skills: [Hidden Lore, Occultism, Research, Psychology, Ritual Magic]

purposes:
  - id: posthumous-post
    line: Forges letters in a dead man's handwriting
    yes: dead fool write
    no: user sound night house water beast learn guard body moves crowd glass fire
    use: A forger's instrument.
    truth: >-
      For sixteen years after his quiet burial abroad, a colonel went on writing home, and his solicitor drew the
      annuity. Given a sample of a dead man's hand, it writes whatever is wanted, with his spelling and his little
      jokes. The letters were faultless. It was the postscripts, which the solicitor had not dictated, that made him
      give himself up.
    primary: >-
      Produces a page in the hand and manner of any dead person, as Forgery-20. On a 6 on 1d it adds a postscript, which
      is true and cannot be cut off or blotted.
    effect: >-
      For 1d days the victim can write only in a dead stranger's hand, and signs that name. Their own signature is
      refused.
    activation: >-
      There is an envelope in everybody's pocket, addressed in a hand that they had not expected to see again. The ink
      is wet.
    secondary:
      - Tells whether the writer of a page is still alive
      - Ages fresh ink and paper to any date
      - Reseals an opened letter with the proper wax
    serendipity: >-
      Dictate something false enough, and the postscript will correct it. A lost will has been found that way.
    clues:
      - Your handwriting has begun to slope like your late grandfather's.
      - It smells of ink, and of a coat that has been a long time in a wardrobe.
      - Blank paper left by it develops a black border.
      - A turn of phrase keeps coming to you that you last heard at a bedside. It speaks for those who cannot object.
    skills: [Forgery, Writing, Law, Counterfeiting, Literature, Accounting]
    statistics: >-
      Forges one page in a dead writer's hand. It passes every inspection, but gains a true postscript on 1 in 6.

  - id: small-hours
    line: Ruins a distant enemy's sleep with whispers
    yes: sound night far harm
    no: dead user house water beast learn guard fool write moves crowd glass fire
    use: A weapon of persecution.
    truth: >-
      Just as the subject is dropping off, wherever he has fled, someone says his name, close by and rather gently. That
      is all that it does, and the secret police needed nothing else. Most exiles came back across the border within the
      month, and asked only to be told who it was.
    primary: >-
      One person whom the user has met, at any distance, must make a Will-5 roll each night to sleep at all, and suffers
      for missed sleep as usual. It has one subject at a time.
    effect: The victim gets no rest for the next 1d/2 nights. On the last of them, the whisper calls them by a pet name.
    activation: Everyone turns sharply to the left. Each has heard their own name, and felt the breath.
    secondary:
      - Keeps the user wide awake through one watch
      - Tells whether its subject is lying down
      - Carries five words to a sleeper, who wakes with them
    serendipity: A friend who is freezing, drugged or hunted through dreams can be kept awake until help comes.
    clues:
      - One of your ears is warmer than the other, and a little damp.
      - You were nearly dozing when somebody did not quite say something.
      - It is liveliest at about three in the morning.
      - Bedsprings creak in it, and someone in another country turns the pillow over.
    skills: [Interrogation, Intimidation, Brainwashing, Dreaming, Ventriloquism, Hypnotism]
    statistics: One known target at any range makes a tough MSTR roll each night, or gets no sleep and heals nothing.

  - id: outlawry
    line: Sets animals on an enemy named in writing
    yes: beast harm write
    no: dead user sound night house water learn guard fool body moves crowd glass fire
    use: A weapon of vengeance.
    truth: >-
      This was the sentence of the forest court on men whom it could not catch. The name is written down, and by morning
      every creature has heard. Horses throw him, his own dog stands in the door, and sparrows line the gutter wherever
      he lodges. Striking out the name ends it, but the clerks noted that the bees never really forgive.
    primary: >-
      Write a person's true name. Until it is struck out, every animal reacts to them at -8, and swarms and predators
      attack on sight. It holds one name at a time.
    effect: >-
      Every bird and insect within 50 yards goes for the victim, doing 1 injury a second for 1d seconds. Horses refuse
      them for a week.
    activation: >-
      All birdsong stops. From hedges, rafters and cracks, a great many small eyes go over the party one by one.
    secondary:
      - Makes one animal forget a grudge
      - Has the crows call out wherever the named person is
      - Keeps vermin out of any bag that bears the user's initials
    serendipity: >-
      Write down a false name that somebody is using, and see whether the cat minds. It is a quick test of an alias.
    clues:
      - Ants have formed a line beside it, as straight as the one for a signature.
      - A dog watched you sign for something, and seemed to be memorising it.
      - There are old names scratched on it, and something has pecked at each.
      - Even the flies keep still near it, like a jury.
    skills: [Animal Handling, Naturalist, Law, Falconry, Symbol Drawing, Tracking]
    statistics: Every animal is hostile to one named target. In the wild, swarms do it 1d6 damage an hour.
    weapon: 1d6

  - id: forward-diary
    line: Has you write tomorrow's news in your sleep
    yes: user night learn write
    no: dead sound house water beast far harm fool body moves crowd glass fire
    use: A way of getting the news early.
    truth: >-
      You wake with inky fingers and a page about the day to come, in the past tense. It made one shipping clerk a
      fortune in cotton. The entries are short and a little peevish, and leave out whatever the writer thinks too
      obvious to mention. The clerk's last says only "Well, I did wonder", and he lived to be ninety without going to
      bed again.
    primary: >-
      The user wakes to a page that gives three true facts about the coming day, chosen by the GM. Once that day, they
      may declare that they had read of a surprise, and are not surprised.
    effect: The victim lives a second ahead of events for 1d hours. They answer before being asked, and are at -3 to DX.
    activation: >-
      Everyone starts awake, without having slept. On the back of each hand, in their own writing, is the next thing
      that somebody says.
    secondary:
      - Wakes the user at a chosen minute
      - Takes down a dream in full
      - Puts the true date on any undated page
    serendipity: >-
      A sleeper who resolves to look up a thing tomorrow may find it already noted, and be spared the journey.
    clues:
      - There is ink on your finger, and you have written nothing today.
      - You keep getting the date wrong, always by one.
      - All this seems familiar, as though you had read it somewhere.
      - It makes you drowsy, and your hand goes looking for a pencil as your eyes close.
    skills: [Dreaming, Fortune-Telling, Writing, Market Analysis, Autohypnosis, Gambling]
    statistics: >-
      After a night's sleep, the referee gives three true facts about the day. The user cannot be caught by its first
      ambush.

  - id: doctors-mare
    line: Carries you miles by night on a dead horse
    yes: dead night beast far moves
    no: sound house water learn guard harm fool body write crowd glass fire
    use: Transport for emergencies.
    truth: >-
      Her heart burst six miles short of a sickbed, and she got up and carried the doctor the rest of the way. She has
      come when called ever since, out of whatever ground is nearest, and will do three hundred miles by dawn. She still
      knows her old business. Now and then she stops at a stranger's gate, and it is best to go in, for somebody there
      needs help or soon will.
    primary: >-
      Between dusk and dawn, calls a tireless mare with Move 20 who carries two and covers 300 miles. On a 6 on 1d she
      makes a call on the way. She falls to bones at sunrise, whoever is up.
    effect: Something unseen gallops through the victim, for 2d crushing and a set of muddy hoofprints.
    activation: >-
      The ground heaves, and there is a jingle of rotten harness. Something tall stands just outside the light, shifting
      its feet.
    secondary:
      - Finds the road in fog or snow
      - Makes living horses give way
      - Lets the user hear any hoofbeat within five miles
    serendipity: She crosses bridges that were standing in her day, whether or not they are now.
    clues:
      - You smell wet leather and turned earth.
      - At dusk it stamps, once. It is anxious to be off.
      - A lump of sugar left beside it has been mumbled by long teeth, and has fallen straight through.
      - Your legs ache, as if you had ridden all night on something with no padding.
    skills: [Riding, Animal Handling, Teamster, Veterinary, Navigation, Area Knowledge]
    statistics: >-
      Calls a mount for two from dusk to dawn. It moves 20 hexes a unit, and covers 500 kilometres in the night.
    class: nomad

  - id: house-rules
    line: Writes on a room's walls how to survive the night there
    yes: night house guard write
    no: dead sound water beast far harm fool body moves crowd glass fire
    use: A traveller's safeguard.
    truth: >-
      At dusk a few lines come through the wallpaper, such as "Bolt the window" or "Do not answer the second knock".
      Those who obey have always seen the morning. It saw a seed salesman through twenty years of remote inns. On his
      first night of retirement, in his own bedroom, it wrote "Agree with her, and do not look at her feet".
    primary: >-
      At dusk, up to three instructions appear on the walls of a room. Anyone who keeps them all is safe there until
      dawn. In a safe room, it advises on the damp.
    effect: >-
      The victim is given one rule, such as "Do not turn round". Breaking it within 1d hours does 1d injury, from no
      visible cause.
    activation: >-
      Tall grey letters soak through the nearest surface. They say "Keep still", and then, after a time, "Good".
    secondary:
      - Marks the safest bed in a building
      - Lists how many have slept in a room, and how many left
      - Leaves a warning that only the next occupant can read
    serendipity: Asked in a room that an enemy means to attack, it gives away most of the plan.
    clues:
      - The stains on the wall look more like lettering than they did.
      - You have a firm idea that you should not sit in that chair. It gives advice.
      - Out of doors it is blank, and under a ceiling it seems to be reading the place.
      - As the light goes, it becomes urgent, like someone with a list to get through.
    skills: [Survival, Urban Survival, Architecture, Traps, Exorcism, Tactics]
    statistics: Gives up to three rules for one room. Personas who keep them cannot be harmed there until dawn.
