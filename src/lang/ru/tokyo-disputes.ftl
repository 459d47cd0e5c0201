## Спор в дуэли. Поступки стоят в будущем времени: ему не нужен род, а перед ним может встать «не».

tokyo-deed =
    .buy = купит карту «{ $card }»
    .sweep = сбросит рынок
    .use = применит карту «{ $card }»
    .yield = уступит Токио

tokyo-gain =
    .monster = монстра по имени { $monster } (очки: { $points }, здоровье: { $health })
    .points = { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    } ({ $monster })
    .health = { $count } ед. здоровья ({ $monster })
    .energy = { $count } ед. энергии ({ $monster })
    .card = карту «{ $card }» ({ $monster })
