"""A rough model of Noah Planet, for `normal` and `hard`. No rule depends on it.

`planning` feeds an ecosystem quickly, `projects` ranks what a hand could add to it, `makeup` counts
what both hold, and `pace` says how long the game will last. The forecast is made of those four.

`hard` also plays `solitaire`: one seat alone, from `position` to position. `facts` and `fact_rows`
describe each to a network, `appraisal` asks it their worth, and `practice` is how it learnt that.
`playouts` puts it all together to guess how the game ends.
"""
