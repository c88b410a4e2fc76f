skills: [Physician, First Aid, Diagnosis, Physiology, Veterinary, Esoteric Medicine]

purposes:
  - id: pain-lender
    line: Makes somebody else hurt in place of a patient
    yes: people harm doctor
    no: things sound fools outdoors user crowd far nature weather obey hard show air fight travel law sleep home stage
    use: A medical device for the relief of pain.
    truth: >-
      An anaesthetic that does not destroy pain, but only finds it another home. Rich patients hired students to have
      their gout for them. The midwives who got hold of it preferred to use the father.
    primary: >-
      Moves all of one person's pain to another within 5 yards, for up to a day. The first ignores shock and pain
      penalties, and the second suffers them. The unwilling resist with Will.
    statistics: >-
      For up to a day, one persona feels no pain and cannot be stunned, while another within 3 hexes feels it all. The
      unwilling resist with a normal MSTR roll.
    effect: >-
      The victim is handed a kidney stone that was left in it by a bishop. Roll HT-3 or be in agony for 1d minutes;
      otherwise, severe pain.
    activation: >-
      Everybody's aches move one place to the left. Somebody is astonished to learn what the person beside them has been
      putting up with.
    secondary:
      - Lets a healer feel just where it hurts, for +3 to Diagnosis
      - Shares one person's pain among ten, as a slight headache
      - Puts off a pain until a chosen day, at ten per cent interest
    serendipity: It moves tiredness just as well. One person can stand every watch, provided that another stays in bed.
    clues:
      - Your sore foot stops hurting, and somebody else starts to limp. It moves something between people.
      - It does nothing for one person, but wakes when a second comes near. It needs a giver and a taker.
      - Pinch yourself beside it, and you feel nothing at all. It gets between an injury and its owner.
      - A scratched price list on it runs from "tooth" to "twins". People were paid to put up with something.
    skills: [Physician, Hypnotism, Pressure Points, Pharmacy, Interrogation, Psychology, Body Control, Surgery]

  - id: bone-setter
    line: Softens a patient's bones, to be pulled straight
    yes: people body doctor
    no: things moves harm sound fools outdoors user crowd far nature weather
      obey hard show air fight travel law sleep home stage
    use: A medical device for broken limbs.
    truth: >-
      A bone-setter from a very steep ski resort. It turns the skeleton as soft as toffee, so that it can be pulled
      straight by hand, and then sets it hard. Patients often asked for an extra inch while they were there.
    primary: >-
      Softens the bones of one limb at a touch, for five minutes. A First Aid roll then mends any break or crippling in
      it; on a failure, it sets with an interesting bend.
    statistics: >-
      Softens one limb for five minutes. A normal DEX roll then mends any break and restores 1d8 Hit Points, and a
      failure leaves a bend.
    effect: >-
      The victim's legs go like boiled leeks. They fall down, have Move 1 for 2d minutes, and get up an inch taller or
      shorter.
    activation: >-
      A pleasant warmth spreads through everybody's shins, and the party sinks slowly in the middle, like candles in the
      sun.
    secondary:
      - Counts a patient's bones aloud, and pauses at any that are cracked
      - Sets a sleeve or a trouser leg as hard as plaster for a week
      - Puts back a dislocated joint from across the room, with a pop
    serendipity: >-
      A volunteer who has been softened all over can be posted between the bars of a cell, and straightened on the other
      side.
    clues:
      - While you hold it, your little finger bends rather further than usual. It loosens something in the body.
      - A chicken bone left beside it can be tied in a knot. It works on the hard parts.
      - An old break of yours tingles, just along the line. It takes an interest in fractures.
      - Near it, you have a strong urge to pull crooked things straight. It leaves the shaping to its user.
    skills: [Surgery, Bioengineering, Wrestling, Paleontology, Artist, Escape, Pressure Points]
    class: veterinarian

  - id: morning-after
    line: Sobers a drunken patient by filtering his blood
    yes: people body doctor
    no: things moves harm sound fools outdoors user crowd far nature weather
      obey hard show air fight travel law sleep home stage
    use: A medical device for those who have overdone it.
    truth: >-
      It sobers anyone in four seconds, by giving them the whole of the next morning at once. A navy kept one on every
      gangway. What it draws off collects in the nearest empty vessel, and can be sold back to the crew.
    primary: >-
      Clears all drink, drugs or poison from one person at a touch. They lose 1d FP and are stunned for four seconds.
      Damage that is already done stays done. It is good for a dozen more mornings.
    statistics: >-
      Clears every drink, drug and poison from one persona at a touch, and stuns her for 2 units. Lost Hit Points stay
      lost.
    charges: 12
    effect: >-
      The victim gets a hangover that a stoker earned. Moderate pain and nausea for 1d hours, and any loud noise stuns
      them on a failed HT roll.
    activation: >-
      A dreadful clarity falls on everyone. The light is too bright, the beer has turned to water, and each of them
      remembers exactly what they said.
    secondary:
      - Names everything that a person has swallowed since yesterday
      - Lets the user drink all night to no effect, for +4 to Carousing
      - Gives back the memory of one lost evening, wanted or not
    serendipity: It also sobers people who are drunk on love, power or a good speech, though only for an hour.
    clues:
      - A drop of spirits spilt near it turns to plain water. It takes the mischief out of things.
      - Holding it, you think very clearly and regret several things. It clears the head by force.
      - It draws a straight line on the ground, and seems to be waiting. It tests how well people walk.
      - It smells of black coffee and cold dawns. It was wanted on the morning after something.
    skills: [Physician, Pharmacy, Poisons, Carousing, Bartender, Chemistry, Herb Lore]

  - id: clear-patient
    line: Turns a patient's flesh see-through
    yes: people body doctor
    no: things moves harm sound fools outdoors user crowd far nature
      weather obey hard air fight travel law sleep home stage
    use: A medical device for looking inside people.
    truth: >-
      It turns a patient as clear as water, one layer at a time, so that the doctor can see what is the matter. It wears
      off from the inside out. Patients were advised to go home after dark, and not to have lunch first.
    primary: >-
      Makes a living body transparent to any chosen depth for an hour, giving +5 to Diagnosis and Surgery. The skeleton
      and the last meal always show.
    statistics: Makes one body transparent for an hour. Rolls to diagnose it or operate on it are two steps easier.
    effect: >-
      The victim's skin is invisible for 1d hours. They are at -4 to reactions and cannot usefully shut their eyes;
      anyone who sees them rolls a Fright Check.
    activation: >-
      Everyone fades gently from the outside in, until the party is a group of skeletons with breakfasts, pointing at
      one another.
    secondary:
      - Makes any bullet, splinter or swallowed ring glow through the flesh
      - Magnifies a patch of the patient a hundred times
      - Leaves a picture of what it last showed on any white cloth
    serendipity: >-
      Leather was skin once, and so was parchment. It shows the inside of any purse, satchel or sealed charter.
    clues:
      - The veins in your hand stand out very clearly near it. It brings hidden things into view.
      - Your shadow has ribs. It lets light go where light usually does not.
      - You blink, and go on seeing it. It has some effect on skin.
      - A passing moth turns to glass for a moment, and flies on unharmed. It is for looking, and not for curing.
    skills: [Diagnosis, Surgery, Electronics Operation, Photography, Biology, Search, Forensics, Observation]
    class: biologist

  - id: tooth-drawer
    line: Pulls a patient's tooth from far down the street
    yes: people far body doctor
    no: things sound fools outdoors user crowd nature weather obey hard show air fight travel law sleep home stage
    use: A dentist's instrument, which would do as a weapon.
    truth: >-
      A dentist for people who will not go to the dentist. It draws a bad tooth from across the street, and starts a new
      one in the gap. Its standards are so high that it has never yet seen a good tooth.
    primary: >-
      Pulls one tooth, fang or tusk at up to 20 yards, for 1d-2 injury and a HT-2 roll to avoid stun. A perfect one
      grows in a week.
    statistics: >-
      Pulls one tooth, fang or tusk at up to 10 hexes, for 1d8 damage. The patient is stunned for a unit unless she
      makes a hard CON roll.
    effect: >-
      The victim loses 1d teeth, which leave at speed. 1d-1 injury, and -2 to any skill that needs clear speech for a
      week.
    activation: >-
      A voice says "Wider, please", and every jaw obeys. There is a sound like corks being drawn, and something small
      and white goes by at head height.
    secondary:
      - Numbs a face for an hour, so that its owner can only mumble
      - Gives a smile so white that it is worth +1 to reactions for a day
      - Holds any creature's mouth open, with ST 20
    serendipity: Cogs, saws and keys all have teeth. It can quietly ruin any of them from the other side of a street.
    clues:
      - Your jaw aches near it, at the back on the left. It has found something wrong with you.
      - It gives a thin, rising whine, and everyone grips something. People have learnt to dread it.
      - It brightens when you yawn, and tugs very slightly. It wants something out of your mouth.
      - Your drinking water has turned pink and tastes of mint. It expects you to rinse afterwards.
    skills: [Surgery, Jeweler, Beam Weapons, Interrogation, Guns, Animal Handling, Pharmacy]
    weapon: 1d8

  - id: quarantine
    line: Seals off a sneezing patient until he is better
    yes: people doctor
    no: things moves harm sound fools outdoors user crowd far nature weather
      body hard show air fight travel law sleep home stage
    use: A medical device for stopping the spread of disease.
    truth: >-
      A port doctor's quarantine. It shuts anyone who seems unwell in a yellow bubble, which lets in air, soup and
      grapes and lets out nothing but complaints. It goes chiefly by sneezes, and was withdrawn after a pepper ship came
      in.
    primary: >-
      Seals one creature within 10 yards in a bubble with DR 20 and HP 30, for forty days or until released. Dodge
      avoids it. No germ or gas gets out, and it can be rolled. It has four bubbles left.
    statistics: >-
      Seals one creature within 5 hexes in a bubble for forty days, unless it makes a hard DEX roll. The bubble has 100
      Hit Points, and no germ or gas gets out.
    charges: 4
    effect: >-
      The victim is declared infectious, and spends 2d minutes in a yellow bubble. It smells of vinegar, and rolls down
      any slope.
    activation: >-
      A bell tolls. With a wet pop, whoever sniffed last is inside a large yellow bubble, and a bunch of grapes is being
      pushed in after them.
    secondary:
      - Marks everyone who is carrying a disease with a yellow spot
      - Fumigates a room in ten minutes, killing germs, fleas and houseplants
      - Shows everything that a chosen person has touched today
    serendipity: >-
      The bubble floats, bounces and keeps out the sea. With a little pepper, a whole party can go over a waterfall.
    clues:
      - Somebody coughs, and it is instantly alert. It watches for signs of illness.
      - You are all standing further apart than you were. It likes to keep people separate.
      - A sickly fly near it is now inside a tiny yellow bead. It shuts things in.
      - There is a tally scratched on it, in batches of forty. Somebody had a long wait because of it.
    skills: [Physician, Hazardous Materials, NBC Suit, Biology, Net, Administration, Pharmacy]
