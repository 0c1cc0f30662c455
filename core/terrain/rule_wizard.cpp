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

/// A corner is of the terrain if all four cells around it are. The fullest tiles come first, so each rule says only
/// where the terrain must be.
std::vector<Shared<Rule>> rulesFromCorners(const BlockLayout& layout, const Tile& first, const std::string& terrain,
                                           IdSource& ids)
{
    std::multimap<int, Rule, std::greater<>> byCorners;
    for (int index = 0; index < layout.size().x * layout.size().y; ++index) {
        const Point cell{index % layout.size().x, index / layout.size().x};
        const Tile tile{first.tileset, {.row = first.key.row + cell.y, .column = first.key.column + cell.x}};
        Rule rule{.id = ids.next(), .conditions = {{{}, {terrain}}}, .outcomes = {{{{{}, tile}}}}};
        int corners = 0;
        for (const Point corner : {Point(-1, -1), Point(1, -1), Point(-1, 1), Point(1, 1)}) {
            corners += layout.isFilled(cell, corner) ? 1 : 0;
            for (const Point offset : {corner, Point(corner.x, 0), Point(0, corner.y)}) {
                if (layout.isFilled(cell, corner)
                    && std::ranges::count(rule.conditions, offset, &Condition::offset) == 0)
                    rule.conditions.push_back({offset, {terrain}});
            }
        }
        if (corners > 0)
            byCorners.emplace(corners, std::move(rule));
    }
    std::vector<Shared<Rule>> rules;
    rules.reserve(byCorners.size() + 1);
    for (const auto& [corners, rule] : byCorners)
        rules.emplace_back(rule);
    rules.emplace_back(
        Rule{.id = ids.next(), .name = terrain, .conditions = {{{}, {terrain}}}, .outcomes = rules.front()->outcomes});
    return rules;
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
        {"9 tiles, 3 by 3",
         {".........",
          ".#######.",
          ".#######.",
          ".#######.",
          ".#######.",
          ".#######.",
          ".#######.",
          ".#######.",
          "........."},
         BlockLayout::Reads::Sides},
        {"16 corners, 4 by 4",
         {".....##.....",
          ".....###....",
          "#....#######",
          "#....#######",
          "....#######.",
          "..########..",
          "..########..",
          ".......###..",
          "........##..",
          "........##..",
          "............",
          ".....##....."},
         BlockLayout::Reads::Corners},
    };
    // clang-format on
    return layouts;
}

std::vector<Shared<Rule>> rulesFromBlock(const BlockLayout& layout, const Tile& first, const std::string& terrain,
                                         IdSource& ids)
{
    if (layout.reads == BlockLayout::Reads::Corners)
        return rulesFromCorners(layout, first, terrain, ids);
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
