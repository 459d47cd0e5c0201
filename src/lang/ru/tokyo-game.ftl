## How the rest of the program speaks of this game

game-tokyo-duel =
    .cost = стоит { $cost } энергии
    .name = Повелитель Токио: дуэль для двоих
    .title = Дуэль в Токио
    .history = дуэли в «Повелителя Токио»
    .move = дуэли в Токио
    .campaign = идёт дуэль в Токио
    .in-chapter = на ходу { $number }
    .demo =
        стол
        повтор
        назад
        играть
    .chapter = ход { $number }
