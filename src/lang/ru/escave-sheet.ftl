## Полный лист игрока

escave-sheet =
    .no-escave = { $player } сейчас без эскейва.
    .escave = { $escave }, мир { $world }
    .counselor = советник { $name }
    .reach = Есть связь: { $reach }.
    .alone = Связи с другими эскейвами нет.
    .requests = Заявки (свободно мест: { $free } из { $most })
    .no-requests = Сейчас ни одной.
    .proposals = На рассмотрении
    .things = Имущество
    .vangers = Вангеры
    .secrets = Подвластные Секреты
    .in = в эскейве { $escave }
    .aboard = везёт { $vanger }
    .lost = лежит где-то в мире { $world }
    .controller = хозяин — { $escave }
    .idle = без дела
    .keys = ключи: { $keys }
    .no-keys = ключей нет
    .recipe = осталось посетить: { $recipe }
escave-landmark-effect =
    .lens = даёт связь с мирами, до которых один коридор
    .buro = мешает в этом мире всем вангерам, кроме бибуратских, и ставит оружие за один цикл
    .toxickvatoria = при постройке заложила Секрет

## Стол ведущего

escave-with-id = { $id } { $name }
escave-card =
    .fighter = { $vanger } — { $mechos }{ $armed ->
        [yes] {""}
       *[no] {" "}без оружия
    }.
    .dead = Погибли
    .over = закрытая заявка
    .patron = покровитель { $card }
    .beebs = бибы { $beebs }/{ $cap }
    .requests = Заявки { $used }/{ $most }
escave-shortcut =
    .rule = Изменить домашнее правило
    .price = Изменить цену
    .title = Добавить в прейскурант
    .card = Добавить свою карту
    .stray = Вангер
    .request = Заявка
    .ready = Закончить ход
    .approve = Назначить срок
    .decline = Отклонить
    .correct = Поправить бибы
    .pass-all = Пропустить все решения
    .first-cycle = Начать игру
    .next-cycle = Следующий цикл
    .own-card = Назвать карту
    .patron = Вытянуть покровителя
    .join = Добавить игрока
    .invent = Игрок со своим эскейвом
    .world = Придумать мир
    .describe = Описание
    .object = Объект
    .vanger = Вангер
escave-step-players = Игроки
    .text = Каждый игрок становится советником эскейва: одного из известных в Цепи или придуманного.
escave-step-patrons = Покровители
    .text = Каждый эскейв тянет карту — своего покровителя. Если колода настоящая, назовите выпавшую карту.
escave-step-things = С чем начинают
    .text = Игроки описывают свои эскейвы. Запишите, с чем вы разрешаете им начать; можно и без ничего.
escave-step-begin = Первый цикл
    .text = Ссылки для игроков — в разделе «Ссылки и настройки», домашние правила — в «Правилах». Когда все готовы, нажмите «Начать игру».
