## How the rest of the program speaks of this game

game-escave =
    .name = Эскейв
    .title = Хроника Цепи Миров
    .history = игры «Эскейв»
    .move = «Эскейва»
    .campaign = играют в «Эскейв»
    .in-chapter = в цикле { $number }
    .demo =
        стол
        почему r8
        журнал --цикл 6 --подробно
        ветки
        играть
