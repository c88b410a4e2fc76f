artifacts:
  - name: Lacquered cabinet
    game: gurps
    setting: fantasy
    description: >-
      A red cabinet the size of a birdcage, with sixty-four tiny drawers that will not open. On top sits a wooden
      monkey in a scholar's cap, holding out one paw.
    truth: >-
      A clockwork poison doctor, built for an emperor with a great many relatives. The monkey takes the pulse, tastes
      a drop of blood and mixes the remedy. Only one drawer has ever run empty.
    primary: >-
      In five minutes it makes a pill for one patient, which gives an immediate HT+5 roll to throw off a poison or a
      disease. The drawers hold enough for thirty more.
    charges: 30
    effect: >-
      The monkey seizes the victim's wrist, jabs it, looks appalled and flicks a pill down their throat. 1d-2 toxic,
      and roll HT-2 or spend 2d minutes retching. Their tongue is blue for a week.
    secondary:
      - Covers its eyes when a spoonful of poisoned food is put in its bowl
      - Burns a pastille that gives a whole room deep sleep (HT-2 to stay awake)
      - Points to the seat of an illness on a little ivory doll, for +3 to Diagnosis
      - Brews a bitter tea that restores 1d FP, once a day for each drinker
    controls:
      - A tail that winds like a crank
      - A cap button that turns to five coloured marks
      - One drawer knob that pushes in where the others pull
      - A silk cord hidden in the monkey's sleeve
    clues:
      - The paw closes on your wrist and nods in time with your pulse. It wants to know about your body.
      - Each drawer has its own smell of root, bark or bitter mineral. They hold things to be swallowed.
      - A tiny pestle starts grinding somewhere in the base. The answer comes out as something it has made.
      - The back is painted with a man who lies grey, then sits up pink. It was sent for in emergencies.
      - The monkey's tongue is silver, and tarnished quite black. It has sampled some very nasty things.
    false-theories:
      - The paw turns your hand over and traces the lines on your palm. It wants to know about your fate.
      - Each drawer has its own pattern of six whole or broken lines. They hold answers to be drawn by lot.
      - A tiny wheel of stars starts turning somewhere in the base. The answer depends on the date and hour.
      - The back is painted with a man who kneels poor, then rides rich. It was sent for before big decisions.
      - The monkey's other paw holds three coins, worn quite smooth. It has tossed them a great many times.
    serendipity: >-
      Offered a drop of blood from each of two people, the monkey bows once for every step of kinship between them.
      It could settle an inheritance, or start a civil war.
    only-skills:
      - Pharmacy
      - Physician
      - Poisons
      - Diagnosis
      - Esoteric Medicine
      - Herb Lore
      - First Aid
      - Alchemy
      - Chemistry
      - Veterinary
      - Mechanic
      - Naturalist
    complexity: -1
    labels: labels
    language: Chinese
    research: true
    invention: average
    tl: 4
    indestructible: false
