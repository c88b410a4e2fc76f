skills: [Physiology, Esoteric Medicine, Physician, Diagnosis, Occultism]

purposes:
  - id: fair-copy
    line: Grows the truth in writing on a liar's skin
    yes: learn body write
    no: dead user night house water beast far guard fool moves crowd glass fire
    use: An aid to questioning.
    truth: >-
      It was brought in as a humane reform, by a magistrate who could not abide torture. When the subject lies, the
      truth comes up on his skin in a small brown hand, beginning at the wrist. It lasts about as long as a bruise. She
      was never known to take off her gloves, and in later years added a veil.
    primary: >-
      For ten minutes, each lie told by one person within 3 yards is corrected in writing on their skin, unless they
      make a Will-5 roll. It fades in a week. The user is affected too.
    effect: The thing that the victim least wants known appears across their forehead, and stays for 1d days.
    activation: A prickling runs up every arm, as of a dry nib. Sleeves are pulled down all round.
    secondary:
      - Raises a copy of any page on the user's back
      - Brings up erased writing on vellum or leather
      - Makes the user's palm itch when a lie is told
    serendipity: It corrects honest denials too. Someone who says "I don't remember" can read what they have forgotten.
    clues:
      - You said that you were fine, and your wrist began to itch.
      - Your freckles have moved into rows.
      - It is quite inert among people who are telling the truth, so it is seldom inert.
      - There is a scratching under your cuff that pauses whenever you do. Someone is taking dictation.
    skills: [Interrogation, Detect Lies, Law, Criminology, Writing, Psychology]
    statistics: >-
      For 10 minutes, one target within 2 hexes needs a tough MSTR roll for each lie, or the truth appears on the skin.

  - id: night-sisters
    line: Has spiders stitch your wounds as you sleep
    yes: user night beast guard body
    no: dead sound house water far learn harm fool write moves crowd glass fire
    use: A surgeon's assistant.
    truth: >-
      Lamps were forbidden on the wards of the convent hospital, which lost no patients in a whole war. The spiders come
      down once the sleeper's breathing slows, and their work is finer than any surgeon's. Whatever is missing, they
      replace with silk. One old sergeant, mended many times, was found at his death to weigh eleven pounds.
    primary: >-
      After a night's sleep, the user heals 2d HP, stops bleeding and recovers from one crippling injury. Each 50 HP
      healed in this way takes a tenth off their weight.
    effect: >-
      The victim is neatly sewn into a shroud of gossamer. It does no injury, and takes 1d minutes and a Fright Check to
      pick out.
    activation: >-
      Hundreds of threads let themselves down from overhead, and stop an inch above the party. They are waiting for eyes
      to close.
    secondary:
      - Mends torn clothing overnight, with no seam
      - Spins ten yards of cord that will bear a man
      - Webs the doorway, and wakes the user if a strand breaks
    serendipity: Someone who is largely silk takes half damage from falls, and can cross snow without a mark.
    clues:
      - A tear in your cuff has been mended, in stitches too small to count.
      - Something tickles at the edge of an old scar whenever you start to nod.
      - The cobwebs in this place all have one thread that leads to it.
      - You rest your eyes, and open them feeling better. Many small visitors seem to have just left.
    skills: [Surgery, First Aid, Sewing, Naturalist, Animal Handling]
    statistics: Heals 3d6 Hit Points during a night's sleep.
    class: biologist

  - id: inch-of-candle
    line: Keeps you from dying while a candle burns
    yes: user guard fire
    no: dead sound night house water beast far learn harm fool write moves crowd glass
    use: A means of putting off death.
    truth: >-
      Light any candle from it, and you cannot die until that candle does. It has only a few lights left, for notaries
      used to hire it when a client was failing before the will was signed. In a certain bank vault there is said to be
      a candle as thick as a pillar, and a gentleman who asks visitors to shut the door gently.
    primary: >-
      While one chosen candle burns, the user passes every HT roll to stay alive or conscious, and survives even -5×HP.
      All those rolls fall due when it goes out.
    effect: >-
      The victim's life is briefly tied to a guttering wick. For 1d minutes, every draught costs 1 FP, and they know why.
    activation: >-
      A row of small lights appears, each beating like a pulse. Each person can tell which is theirs, and how much is
      left under it.
    secondary:
      - Makes a candle last three times as long
      - Shows by a flame's height how near a patient is to death
      - Relights one wick within a second of its going out
    serendipity: >-
      It makes no difference where the candle is. A friend can tend it in a still room, a continent away from the battle.
    clues:
      - A match struck near it flickers in time with your heart.
      - You have developed a horror of draughts.
      - There are old drips of wax on it, and the marks of fingernails. Somebody wanted longer.
      - Someone in the doorway is consulting a watch, and has agreed to wait.
    skills: [First Aid, Meditation, Autohypnosis, Law, Religious Ritual]
    statistics: >-
      The user cannot die or fall unconscious while one candle burns, usually for an hour. All damage counts when it
      goes out.
    charges: 7

  - id: low-road
    line: Turns you into eels, to travel by river
    yes: user water beast body moves
    no: dead sound night house learn guard harm write crowd glass fire
    use: A means of escape.
    truth: >-
      No prison held the fen woman who made it. She would go down the drain as two hundred eels, and collect herself on
      some quiet bank. It is important that all of them arrive. Over the years herons had her French, her wedding day
      and the ability to whistle.
    primary: >-
      The user becomes a swarm of eels for up to six hours, with water Move 6, and can pass any gap an inch wide. Gear
      is left behind. Each 5 HP lost in that form costs a memory.
    effect: >-
      One of the victim's arms slides out of its sleeve as a dozen eels. Catching them takes 2d minutes, and it is
      useless until then.
    activation: >-
      Everyone feels how loosely they are put together, and that the parts have ideas of their own about the nearest
      gutter.
    secondary:
      - Lets the user slip any rope or handcuff
      - Tells where a drain comes out
      - Sends one finger off by itself to look, for ten minutes
    serendipity: One eel can be left with a friend in a jar. The user will always know where that friend is.
    clues:
      - Your hands are so slick that you can hardly hold it.
      - You looked at a grating just now and thought that there was plenty of room.
      - Your fingers each moved separately, and did not want to stop.
      - On wet evenings it fills you with longing for a warm sea that you have never seen.
    skills: [Escape, Swimming, Fishing, Naturalist, Body Control, Urban Survival]
    statistics: >-
      The user becomes a swarm for up to 6 hours, swims 6 hexes a unit and passes through any pipe. Equipment stays
      behind.
    class: nomad

  - id: borrowed-tongue
    line: Steals an enemy's voice to pass as your own
    yes: sound harm fool
    no: dead night house water beast far learn guard write moves crowd glass fire
    use: A tool for impostors.
    truth: >-
      Its last owner, a failing tenor, meant to stop at one rival. He went on to collect a bishop, two generals and a
      woman who called cattle. The loser is left with a click. The voices can be given back, but he never did, and they
      kept one another company. He lived alone, and the neighbours complained of the parties for a year after his
      funeral.
    primary: >-
      One speaker within 10 yards must win a Quick Contest of Will against 15 or be mute. The user can speak perfectly
      in that voice until it is returned. Kept voices talk while the user sleeps.
    effect: >-
      The victim is mute for 1d minutes, and then spends a day with the voice of a stranger who keeps asking where this
      is.
    activation: Somebody cries out, and it comes from somebody else's mouth. Several people who are not present join in.
    secondary:
      - Throws the user's voice up to 20 yards
      - Silences one scream before it is heard
      - Gives the user any accent that has been heard that day
    serendipity: A voice remembers its habits. Let it run on, and it will give the password that it gave every morning.
    clues:
      - Your last remark came out in your neighbour's accent.
      - People who talk near it keep touching their throats.
      - Held to the ear, it sounds like a waiting room. It has a collection.
      - There is a word on the tip of your tongue, and you are fairly sure that it is someone else's.
    skills: [Mimicry, Ventriloquism, Acting, Singing, Fast-Talk, Linguistics]
    statistics: One target within 5 hexes makes a hard MSTR roll or is mute. The user mimics that voice without fail.

  - id: birthday-candles
    line: Burns candles to age a faraway enemy
    yes: far harm body fire
    no: dead user sound night house water beast learn guard fool write moves crowd glass
    use: A weapon, and a slow one.
    truth: >-
      The companion was to have the house when her employer died, but her employer was only forty. So she went to stay
      with a sister, and bought tallow by the crate. The doctors had no name for it. She had the house by Easter, along
      with all those years, which had to be put somewhere and are still in the back bedroom.
    primary: >-
      Each candle burnt to the end ages one person within 100 miles by a year, if they fail a HT-3 roll. It needs a lock
      of their hair, and at most three will burn in a day.
    effect: The victim ages 1d years in a breath, and is at -1 to DX for a day while getting used to it.
    activation: >-
      Small flames stand in the air, in rings, one ring before each person. It takes a moment to see that there are too
      many.
    secondary:
      - Tells anyone's true age
      - Seasons wine, timber or a forged deed by ten years in a night
      - Turns one lock of hair white, as a warning
    serendipity: It will take an acorn to an oak in a month, or see a prisoner's bars through to rust.
    clues:
      - You have found a grey hair since lighting the lamp.
      - Wax runs like water near it, and the evening seems to have gone very fast.
      - It knows when your birthday is. You could not say how you know that.
      - An absent acquaintance comes to mind, stooping as she never did.
    skills: [Ritual Magic, Poisons, Pharmacy, Herb Lore, Biology]
    statistics: >-
      Each candle ages one target within 150 kilometres by a year, unless it makes a hard CON roll. Three a day at most.
