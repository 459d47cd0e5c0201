## Голос хроники в дуэли. Сообщения со строчной буквы — сказуемые: из них складывается предложение об одном монстре.

tokyo-story-card = { $case ->
        [gen] карты
        [dat] карте
        [acc] карту
        [ins] картой
       *[nom] карта
    }
    .again = { $case ->
        [acc] эту
        [gen] этой
        [dat] этой
        [ins] этой
       *[nom] эта
    } { tokyo-story-card }
tokyo-story-deeds = { $monster } { $deeds }.
    .scored = { $monster } { $deeds }; { $of2 ->
        [0] очков теперь
       *[1] на счету теперь
    } { $points }.

## Счёт

tokyo-story-points = { $points ->
        [1] очко
        [2] два очка
        [3] три очка
        [4] четыре очка
        [5] пять очков
        [6] шесть очков
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
    .up = получает { tokyo-story-points }
    .down = теряет { tokyo-story-points }
tokyo-story-energy = { $energy ->
        [1] единицу
        [2] две единицы
        [3] три единицы
        [4] четыре единицы
        [5] пять единиц
        [6] шесть единиц
        [7] семь единиц
        [8] восемь единиц
        [one] { $energy } единицу
        [few] { $energy } единицы
       *[many] { $energy } единиц
    } энергии
    .up = { $of3 ->
        [0] запасает
        [1] накапливает
       *[2] набирает
    } { tokyo-story-energy }
    .down = теряет { tokyo-story-energy }
tokyo-story-health = { $wounds ->
        [1] рану
        [2] две раны
        [3] три раны
        [4] четыре раны
        [5] пять ран
        [6] шесть ран
        [one] { $wounds } рану
        [few] { $wounds } раны
       *[many] { $wounds } ран
    }
    .up = { $of2 ->
        [0] залечивает
       *[1] зализывает
    } { tokyo-story-health }
    .down = получает { tokyo-story-health }
tokyo-story-tokens = { $tokens ->
        [1] один жетон
        [2] два жетона
        [3] три жетона
        [one] { $tokens } жетон
        [few] { $tokens } жетона
       *[many] { $tokens } жетонов
    }
tokyo-story-poison =
    .up = получает { tokyo-story-tokens } яда
    .down = сбрасывает { tokyo-story-tokens } яда
tokyo-story-shrink =
    .up = получает { tokyo-story-tokens } уменьшения
    .down = сбрасывает { tokyo-story-tokens } уменьшения
tokyo-story-cause = { $good ->
        [yes] благодаря { $card }[dat] { $change }
       *[no] из-за { $card }[gen] { $change }
    }
    .loss = без { $card }[gen] { $change }
    .sale = в уплату { $change }
    .table = по уговору игроков { $change }
tokyo-story-paid = { $deed } за { tokyo-story-energy }
    .card = тратит { tokyo-story-energy } на { $card }[acc]
tokyo-story-holds = { $of2 ->
        [0] получает { tokyo-story-points } за утро в Токио
       *[1] собирает с Токио дань в { tokyo-story-points }
    }

## Кубики

tokyo-story-started = { $first } начинает партию с одним монстром — это { $alone }. { $second } ведёт двоих: это { $pair }.
    .occupied = Город отдают без боя, зато первыми ходят окраины.
    .real = Карты берут настоящие, из коробки.
tokyo-story-set = { $of2 ->
        [0] берёт { tokyo-story-points } на
       *[1] зарабатывает { tokyo-story-points } на
    } { $count ->
        [3] трёх
        [4] четырёх
        [5] пяти
        [6] шести
       *[other] { $count }
    } { $face ->
        [one] единицах
        [two] двойках
       *[three] тройках
    }
tokyo-story-idle = { $of2 ->
        [0] бросает кубики впустую
       *[1] ничего не добивается броском
    }
tokyo-story-clawed = Ни одной лапы не выпадает, а первый ход обязан взять Токио, так что { $player } превращает в лапу { $face ->
        [one] единицу.
        [two] двойку.
        [three] тройку.
        [heart] сердце.
       *[energy] молнию.
    }
tokyo-story-die = { $same ->
        [yes] пускает в ход { $card }[acc], но кубик ложится как прежде
       *[no] { $card }[ins] меняет { $own ->
            [yes] в своём
           *[no] в чужом
        } броске { $from ->
            [one] единицу
            [two] двойку
            [three] тройку
            [claw] лапу
            [heart] сердце
           *[energy] молнию
        } на { $to ->
            [one] единицу
            [two] двойку
            [three] тройку
            [claw] лапу
            [heart] сердце
           *[energy] молнию
        }
    }
tokyo-story-reroll = благодаря { $card }[dat] получает лишний переброс

## Удары

tokyo-story-blow = { $attack }: { $results }
    .alone = { $clause }.
tokyo-story-attack = { $inside ->
        [yes] { $of2 ->
            [0] бьёт по окраинам
           *[1] обрушивает из Токио удар
        }
       *[no] { $of3 ->
            [0] бьёт по Токио
            [1] наседает на Токио
           *[2] атакует Токио
        }
    } в { $claws ->
        [1] одну лапу
        [2] две лапы
        [3] три лапы
        [4] четыре лапы
        [5] пять лап
        [6] шесть лап
        [one] { $claws } лапу
        [few] { $claws } лапы
       *[many] { $claws } лап
    }
    .boosted = { $attack }, пустив в ход { $boost }
    .parting = бьёт на прощание { $card }[ins]
    .card = срабатывает { $card }
    .poison = яд делает своё дело
    .other = нападает
tokyo-story-hurt = { $monster } получает { tokyo-story-health }
    .each = { $monsters } получают по { $wounds ->
        [1] ране
       *[other] { tokyo-story-health }
    }
    .camouflaged = { $monster } прячется за { $card }[ins]{ $spared ->
        [0] , но всё равно получает { tokyo-story-health }
       *[other] { " " }и получает лишь { $wounds ->
            [1] одну рану
           *[other] { tokyo-story-health }
        }
    }
    .blocked = { $monster } уходит от удара благодаря { $card }[dat]
    .badly = { $result }{ $health ->
        [0] { " " }и падает
        [1] { " " }и держится на последней единице здоровья
       *[other] { " " }— здоровья остаётся { $health }
    }
tokyo-story-wings = взлетает до конца хода
tokyo-story-stayed = { $of3 ->
        [0] из Токио не уходит
        [1] остаётся в Токио
       *[2] не уступает
    }
tokyo-story-ousted = { $of2 ->
        [0] отступает на окраины
       *[1] оставляет город
    }
tokyo-story-entered = { $of2 ->
        [0] врывается в Токио
       *[1] занимает Токио
    }
    .point = получает за это очко
tokyo-story-handed-over = { $monster } переходит в другие руки: теперь двоих ведёт { $player }.
tokyo-story-revived = { $monster } гибнет, но на окраинах всё начинает заново детёныш: выручает { $card }.
tokyo-story-died = { $monster } погибает.
tokyo-story-ended = { $monster } заканчивает ход, имея { tokyo-story-points }, и { $winner } побеждает.
    .death = { $loser } теряет монстра, и { $winner } побеждает.
    .survivor = В живых остаётся только { $monster }, и { $winner } побеждает.

## Карты

tokyo-story-bought = { $of2 ->
        [0] покупает { $card }[acc]
       *[1] обзаводится { $card }[ins]
    }
    .opportunist = перехватывает только что открытую { $card }[acc]
    .lab = покупает прямо с колоды { $card }[acc]
    .tentacles = выкупает { $card }[acc], которую держит { $seller },
tokyo-story-swept = { $count ->
        [0] обновляет рынок
        [1] сметает с рынка карту { $cards }
       *[other] сметает с рынка карты { $cards }
    }
tokyo-story-discarded = расстаётся с { $card }[ins]
tokyo-story-copied = копирует { $card }[acc]
    .nothing = теряет скопированную карту
tokyo-story-extra-turn = { $bought ->
        [yes] получает ещё один ход
       *[no] благодаря { $card }[dat] получает ещё один ход
    }

## Положение дел

tokyo-story-recap = { $monster } { $inside ->
        [yes] держит Токио
       *[no] { $of2 ->
            [0] ждёт на окраинах
           *[1] бродит за городом
        }
    }: на счету { $points }, здоровья { $health }.
    .pair = { $player } ведёт двоих — это { $pair }.
tokyo-story-index =
    .monster = Монстры
    .card = Карты
