#include "core/model/turning.h"
#include "core/terrain/rule_wizard.h"

#include <numeric>
#include <set>

namespace rw {

const std::vector<HexagonLayout>& hexagonLayouts()
{
    static const std::vector<HexagonLayout> layouts = [] {
        std::vector<std::uint8_t> all(64);
        std::iota(all.begin(), all.end(), 0);
        return std::vector<HexagonLayout>{
            {"14 tiles that turn, 7 by 2", {7, 2}, {0, 1, 3, 5, 9, 7, 11, 13, 21, 15, 23, 27, 31, 63}, true},
            {"64 tiles, 8 by 8", {8, 8}, all}};
    }();
    return layouts;
}

std::vector<Shared<Rule>> rulesFromBlock(const HexagonLayout& layout, Lattice lattice, const Tile& first,
                                         const std::string& terrain, IdSource& ids)
{
    constexpr int surrounded = 63;
    std::vector<Shared<Rule>> rules;
    std::set<int> done;
    for (int index = 0; int sides : layout.sides) {
        Tile tile{first.tileset,
                  {.row = first.key.row + index / layout.size.x, .column = first.key.column + index % layout.size.x}};
        ++index;
        while (done.insert(sides).second) {
            Rule rule{.id = ids.next(),
                      .name = sides == surrounded ? terrain : "",
                      .conditions = {{{}, {terrain}}},
                      .outcomes = {{{{{}, tile}}}}};
            for (int side = 0; side < 6 && sides != surrounded; ++side)
                rule.conditions.push_back({sidesOf(lattice)[side], {terrain}, (sides >> side & 1) == 0});
            rules.emplace_back(std::move(rule));
            sides = layout.turns ? (sides << 1 | sides >> 5) & surrounded : sides;
            tile.flips = turnedFlips(lattice, tile.flips, Turn::Clockwise);
        }
    }
    return rules;
}

} // namespace rw
