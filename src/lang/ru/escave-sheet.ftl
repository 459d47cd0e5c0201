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
