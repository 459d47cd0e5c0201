## Reading speech

loose-ambiguous = This line can be read in more than one way, so nothing is recorded:
loose-nearest = The nearest line that would work: { $line }
loose-read-as = The line was read as: { $line }
tokyo-start-question = The players would be called { $players }, and the monsters { $monsters }. Start so? [y/N]
escave-pass-question = { $escave } may still reveal a Secret, and this throws that right away. Pass anyway? [y/N]
escave-unseal-question = This finishes the secret request “{ $request }”, and all players will learn of it. Go on? [y/N]
loose-unread = This line does not say a move that the program knows, so nothing is recorded.
