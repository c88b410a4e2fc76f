skills: [Administration, Law, Politics, Accounting, Writing, Computer Operation]

purposes:
  - id: oath-keeper
    line: Forces a person to keep any promise spoken in court
    yes: people sound obey law
    no: things moves harm fools outdoors user crowd far nature weather
      body hard show air fight doctor travel sleep home stage
    use: A legal instrument, for making agreements stick.
    truth: >-
      A notary. Any promise made in front of it is kept, by the promiser's own arms and legs if need be. It cannot
      recognise a figure of speech, and the last judge to own it died of eating his hat.
    primary: >-
      Binds a promise freely spoken within 3 yards, for up to a year and a day. Acting against its exact words takes a
      Will-6 roll each time, and costs 1d FP.
    statistics: >-
      Binds a promise freely made within 2 hexes, for up to a year and a day. Each try at breaking it takes a tough MSTR
      roll, and costs 1d6 Hit Points.
    effect: >-
      The last thing that the victim said they would do becomes binding, word for word. They set about it at once, for
      1d×10 minutes.
    activation: >-
      A voice says "So witnessed." Everyone who has lately said "in a minute" or "over my dead body" feels a firm hand
      on their collar.
    secondary:
      - Reads out the worst clause in any contract
      - Chimes when a promise made before it is broken, anywhere in the world
      - Puts a seal on a document that no forger can match
    serendipity: >-
      A promise to oneself counts. Someone who swears not to fall asleep, run away or let go of the rope will not.
    clues:
      - Say "I will", and it gives a heavy thump. It takes note of undertakings.
      - You said that you would just scratch your nose, and now you must. It holds people to their word.
      - Your right hand keeps rising, palm outwards. It was used on solemn occasions.
      - It grows cold towards anyone whose fingers are crossed. It was made to stop people wriggling out.
    skills: [Law, Diplomacy, Merchant, Hypnotism, Religious Ritual, Detect Lies, Brainwashing]

  - id: tax-collector
    line: Snips a tenth off every silver coin, as tax
    yes: things harm hard law
    no: people sound fools outdoors user crowd far nature weather obey
      body show air fight doctor travel sleep home stage
    use: An official's instrument, for raising revenue.
    truth: >-
      A tax collector that cannot be bribed, dodged or set on fire. It values everything that a person has about them
      and takes a tenth, exactly. That means a tenth of each coin, a tenth of each boot and a tenth of the dog.
    primary: >-
      Takes a tenth of the goods of one person within 5 yards (Will-3 resists), once a year each. The user may draw out
      the takings, which come as a great many small slices.
    statistics: >-
      Takes a tenth of the goods of one persona within 3 hexes, unless she makes a hard MSTR roll. Nobody is taxed twice
      in a year.
    effect: >-
      The victim is assessed for arrears. They lose a tenth of their money, of each garment and of their HP, and are
      given a receipt.
    activation: >-
      A bell goes ting, over and over. Everything that the party owns is getting slightly shorter, and receipts are
      drifting down like snow.
    secondary:
      - States the market value of any object, and the duty on it
      - Coughs at false bottoms, hollow heels and money belts
      - Finds the wrong figure in a ledger in one minute
    serendipity: >-
      It will take a tenth of anything that a person is said to have, including a fever, a debt or a prison sentence.
    clues:
      - A thin sliver is missing from each of your coins. It takes a share.
      - It looks you up and down, and lingers on your boots. It is working out what you are worth.
      - Count ten of anything beside it, and you get nine. It works to a fixed rate.
      - You have a strong wish to hide, and have it told that you are out. Its visits were regular and unwelcome.
    skills: [Accounting, Finance, Economics, Merchant, Search, Mathematics, Smuggling]

  - id: minute-taker
    line: Reads out old conversations from the echoes in a room
    yes: sound
    no: people moves harm fools outdoors user crowd far nature weather obey
      body hard show air fight doctor travel law sleep home stage
    use: A clerk's instrument, for keeping records.
    truth: >-
      It takes the minutes of meetings that it did not attend. Set down anywhere, it gathers up the last faint echoes
      and reads out what was said there. It brought down four governments, chiefly with what was said after someone had
      left the room.
    primary: >-
      Recites what was said within 5 yards of where it stands, at any chosen time in the last ten years, in the
      speakers' own voices. Finding the right moment takes 2d minutes.
    statistics: >-
      Recites what was said within 3 hexes of it, at any time in the last ten years. Finding the right moment takes 2d6
      minutes.
    effect: >-
      It reads out the last thing that the victim said about each person present, behind their backs. They are at -2 to
      reactions from those people for a day.
    activation: >-
      A dry voice lists those present, and starts reading back everything that has been said here, with the muttered
      parts brought up to full volume.
    secondary:
      - Boils any speech down to one sentence, which is sometimes "Nothing"
      - Takes dictation onto any flat surface, in a neat round hand
      - Says how many people were in a room at a given hour, and who left early
    serendipity: Wherever there is a sentry, a safe or a secret door, somebody has said the password aloud.
    clues:
      - It whispers something that you said ten minutes ago, with the "um". It keeps what people say.
      - Move it a few paces, and it mutters in different voices. What it knows depends on where it is.
      - You catch the end of a quarrel between two people who are not here. It listens to the past.
      - Whenever anyone walks off, it murmurs "Apologies for absence". It thinks that this is a meeting.
    skills: [Research, History, Intelligence Analysis, Typing, Criminology, Electronics Operation]
    class: spie

  - id: censor
    line: Stops a whole crowd from saying a chosen word
    yes: people sound crowd obey
    no: things moves harm fools outdoors user far nature weather body hard show air fight doctor travel sleep home stage
    use: An official's instrument, for controlling information.
    truth: >-
      A censor. Give it a word, and nobody nearby can say, write or read that word until further notice. The ministry
      that owned it banned the word for mistake, and had a faultless record until the day that it burnt down.
    primary: >-
      Bans one word or name within a mile, for up to a week. It is blacked out in writing and comes out as a hoot in
      speech; saying it takes a Will-6 roll. It holds three bans at once.
    statistics: >-
      Bans one word within 2 km for up to a week, and holds three bans at once. Saying the word takes a tough MSTR roll.
    effect: >-
      The victim loses all their nouns for 1d hours, and has to manage with "thing". A black bar floats in front of
      their eyes.
    activation: >-
      Black bars slam down over every label and page in sight. Somebody says "What the", and the rest is a long, level
      hoot.
    secondary:
      - Restores anything that has been crossed out, scraped off or inked over
      - Hides one face behind a blur for an hour
      - Underlines whatever in a document would most embarrass the government
    serendipity: Spells, passwords and the order to fire are all made of words, and are no good with one missing.
    clues:
      - You swear near it, and hear only a small hoot. It interferes with speech.
      - One word has been blacked out of everything in your pockets. It goes through people's papers.
      - There is a name for what it does, and it stays on the tip of your tongue. It keeps things from being said.
      - It hums happily when you praise the authorities. It was made to protect somebody's reputation.
    skills: [Propaganda, Linguistics, Cryptography, Literature, Forgery, Mind Block]

  - id: proper-channels
    line: Makes a whole mob stand in a queue and obey the law
    yes: people crowd obey law
    no: things harm sound fools outdoors user far nature weather body hard show air doctor travel sleep home stage
    use: An official's instrument, for keeping order.
    truth: >-
      Riot control, as devised by a civil servant. Within its reach nobody can do anything until they have queued and
      applied for it in writing. The revolution of that year is still waiting for a signature.
    primary: >-
      For ten minutes, anyone within 15 yards but the user must win a Quick Contest of Will against 15 to act. Losers
      first spend 2d seconds filling in a form, which appears.
    statistics: >-
      For ten minutes, everyone else within 8 hexes must make a hard MSTR roll before each action. A failure spends 1d6
      units on a form.
    effect: >-
      The victim is handed ticket number 94, and cannot move from the spot until it is called, in 3d minutes. It is then
      the wrong ticket.
    activation: >-
      A rope barrier springs up, and everyone is standing in line behind it. A voice calls number six. The lowest ticket
      in the party is four hundred and twelve.
    secondary:
      - Issues a permit for anything, which passes a casual look
      - Moves the user to the front of any real queue, with no hard feelings
      - Closes one door or window for lunch, and nothing will open it for an hour
    serendipity: >-
      Fires, floods and avalanches have to apply like anyone else, and are very bad at forms. It buys about a minute.
    clues:
      - You are all standing one behind another, and nobody knows why. It puts people in order.
      - You go to scratch your ear, and feel that you ought to ask first. It makes simple things slow.
      - There is a slip in your hand with a high number on it. It expects you to wait your turn.
      - The angrier you get, the more calmly it does nothing. It was built to wear down crowds.
    skills: [Administration, Leadership, Psychology, Sociology, Savoir-Faire, Intimidation, Tactics]

  - id: process-server
    line: Flies a court summons for miles, to smash down a door
    yes: things moves harm far air law
    no: people fools user crowd nature weather obey body hard show fight doctor travel sleep home stage
    use: A means of delivering documents, with enough force to count as a weapon.
    truth: >-
      A process server. Any paper shown to it folds itself into a dart and goes to the person named, wherever they are
      hiding, through whatever is in the way. It has never failed to serve a summons, and several defendants have lived.
    primary: >-
      Sends one sheet of paper to any named person at 500 mph. Marked urgent, it pierces up to DR 10 on the way and
      arrives for 2d impaling. Three deliveries a day.
    statistics: >-
      Three times a day, carries a sheet of paper to any named persona at 800 km/h. Marked urgent, it ignores armour and
      arrives for 2d6+1 damage.
    effect: >-
      The victim is served with a summons for tampering, edge first. 1d+1 cutting, and they are due in a court that fell
      down long ago.
    activation: >-
      Every scrap of paper in the party folds itself to a point, hangs quivering for a moment, and is delivered.
    secondary:
      - Says whether a named person is alive, and roughly how far off
      - Brings back a reply of up to ten words, or a signature
      - Sorts a heap of papers by date, name or degree of menace
    serendipity: Marked second class, the dart goes at walking pace, and can be followed to anyone who has gone missing.
    clues:
      - A scrap of paper near it has folded its own corners to a point. It prepares things for flight.
      - Say anyone's full name, and it strains in one direction. It knows where people are.
      - There is a thin slot clean through the nearest solid object. What it sends does not go round.
      - It murmurs "Are you the occupier?" It was sent after people who did not want to be found.
    skills: [Law, Throwing, Tracking, Navigation, Guns, Area Knowledge, Forward Observer]
    weapon: 2d6+1
