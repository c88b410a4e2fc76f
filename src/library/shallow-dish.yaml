artifacts:
  - name: Shallow dish
    game: exp
    setting: horror
    description: >-
      An oval dish of black glass, holding a finger's depth of grey liquid that will not pour out. Your reflection
      in it blinks a moment after you do.
    use: Espionage equipment.
    truth: >-
      A face library. Dip your face in and it keeps that one, and lends you any other that it holds, voice included,
      until you dip again. It has eleven in stock. One is wanted for murder in every town, and one belongs to
      someone in the party.
    statistics: >-
      Lends any one of its faces, with the voice, after 5 units under the surface. Only an impossible AWE roll sees
      through it.
    class: spie
    tl: 17
    labels: manual
    difficulty: tough
    durability: fragile
    activation: >-
      The liquid leaps up like a wet flannel and slaps from head to head. Everyone nearby is now wearing the face of
      the persona to their left, and it moves round again every minute.
    circles:
      A: The liquid is as warm as skin. It holds your fingerprint for a long time.
      B: There are two dips in the rim, just right for a chin and a forehead.
      C: As you stroke the rim, strangers rise in the liquid one after another, all asleep.
      D: Your reflection has somebody else's nose. You put up a hand, and for a moment so do you.
      E: Your reflection has stopped copying you. It is studying your features and looking greedy.
      F: The liquid boils with mouths, all shouting, and a hairline crack is creeping across the glass.
