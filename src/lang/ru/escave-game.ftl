## How the rest of the program speaks of this game

game-escave =
    .cost = уйдёт { $cost } { $cost ->
        [one] биб
        [few] биба
       *[many] бибов
    }
    .due = { $wait ->
        [0] готово в этом цикле
        [one] срок: цикл { $due }, через { $wait } цикл
        [few] срок: цикл { $due }, через { $wait } цикла
       *[many] срок: цикл { $due }, через { $wait } циклов
    }
    .undated = срок назначит ведущий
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
    .chapter = цикл { $number }
