#include "core/terrain/rule_wizard.h"

namespace rw {
namespace {

std::vector<Condition> conditionsOf(const BlockLayout& layout, Point tile, const std::string& terrain)
{
    std::vector<Condition> conditions;
    for (int index = 0; index < 9; ++index) {
        const Point part{index % 3 - 1, index / 3 - 1};
        // A corner shows only between two sides that are both joined.
        const bool matters = part.x == 0 || part.y == 0
                             || (layout.reads == BlockLayout::Reads::SidesAndCorners
                                 && layout.isFilled(tile, {part.x, 0}) && layout.isFilled(tile, {0, part.y}));
        if (matters)
            conditions.push_back({part, {terrain}, !layout.isFilled(tile, part)});
    }
    return conditions;
}

} // namespace

const std::vector<BlockLayout>& blockLayouts()
{
    // clang-format off
    static const std::vector<BlockLayout> layouts{
        {"16 tiles, 4 by 4",
         {"............",
          ".#..#######.",
          ".#..#######.",
          ".#..#######.",
          ".#..#######.",
          ".#..#######.",
          ".#..#######.",
          ".#..#######.",
          "............",
          "............",
          ".#..#######.",
          "............"},
         BlockLayout::Reads::Sides},
        {"47 tiles, 12 by 4",
         {"............##........##....#.......",
          ".#..#######.############.##########.",
          ".#..#..#..#..#..####..#..##########.",
          ".#..#..#..#..#..####..#..##.##   ##.",
          ".#..#######..##########..#####   ###",
          ".#..#..#..#..##########..####.   ##.",
          ".#..#..#..#..##########..#######.##.",
          ".#..#######..##########.###########.",
          ".............#..####..#..#####.####.",
          ".............#..####..#..##########.",
          ".#..#######.############.##########.",
          "............##........##.......#...."},
         BlockLayout::Reads::SidesAndCorners},
        {"47 tiles, 7 by 7",
         {"..................   ",
          ".#..#############.   ",
          ".......#######..#.   ",
          ".......#######..#....",
          ".#..##########..####.",
          ".#..#..#..####..#....",
          ".#..#..#..####..#....",
          ".###################.",
          ".####..#.....#######.",
          ".####..#.....#######.",
          ".#######..##########.",
          ".#######..#######..#.",
          ".#######..#######..#.",
          ".###################.",
          ".#.....#..#######..#.",
          ".#.....#..#######..#.",
          ".################..#.",
          "....#..####..#.....#.",
          "   .#..####..#.....#.",
          "   .#..#############.",
          "   .................."},
         BlockLayout::Reads::SidesAndCorners},
    };
    // clang-format on
    return layouts;
}

std::vector<Shared<Rule>> rulesFromBlock(const BlockLayout& layout, const Tile& first, const std::string& terrain,
                                         IdSource& ids)
{
    std::vector<Shared<Rule>> rules;
    Rule middle;
    for (int index = 0; index < layout.size().x * layout.size().y; ++index) {
        const Point cell{index % layout.size().x, index / layout.size().x};
        if (!layout.isFilled(cell, {}))
            continue;
        const Tile tile{first.tileset, {.row = first.key.row + cell.y, .column = first.key.column + cell.x}};
        Rule rule{.id = ids.next(), .conditions = conditionsOf(layout, cell, terrain), .outcomes = {{{{{}, tile}}}}};
        if (std::ranges::any_of(rule.conditions, &Condition::negated))
            rules.emplace_back(std::move(rule));
        else
            middle = std::move(rule);
    }
    middle.name = terrain;
    middle.conditions = {{{}, {terrain}}};
    rules.emplace_back(std::move(middle));
    return rules;
}

} // namespace rw
