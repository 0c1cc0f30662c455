#include "core/terrain/automap_rules.h"

#include "core/base/text.h"
#include "core/foreign/tiled_conventions.h"
#include "core/geometry/array_2d.h"
#include "core/geometry/cell_set.h"

namespace rw::automap {
namespace {

enum class Special { Negate, Ignore, NonEmpty, Empty, Other, Ordinary, Blank };
constexpr EnumNames<Special, 5> specialWords{{"Negate", "Ignore", "NonEmpty", "Empty", "Other"}};

const Json& optionIn(const Properties& properties, std::string_view name)
{
    static const Json none;
    const auto found =
        std::ranges::find_if(properties, [&](const Property& each) { return foldCase(each.name) == name; });
    return found == properties.end() ? none : found->value;
}

bool flagIn(const Properties& properties, std::string_view name, bool usual = false)
{
    const Json& value = optionIn(properties, name);
    return value.isNull() ? usual : value.text() != "false" && value.text() != "0" && !value.text().empty();
}

double numberIn(const Properties& properties, std::string_view name, double usual)
{
    return std::clamp(parseNumber(optionIn(properties, name).text()).value_or(usual), -1e6, 1e6);
}

RuleOptions optionsIn(const Properties& properties, const RuleOptions& usual)
{
    return {numberIn(properties, "probability", usual.probability),
            glm::max(Size(numberIn(properties, "modx", usual.every.x), numberIn(properties, "mody", usual.every.y)),
                     Size(1)),
            Point(numberIn(properties, "offsetx", usual.offset.x), numberIn(properties, "offsety", usual.offset.y)),
            flagIn(properties, "nooverlappingoutput", flagIn(properties, "nooverlappingrules", usual.avoidsOverlaps)),
            flagIn(properties, "disabled", usual.disabled),
            flagIn(properties, "ignorelock", usual.ignoresLock)};
}

/// A layer of the rule map, by what its name says.
struct Role {
    const Layer* layer;
    std::string index;
    std::string target;
    bool negated = false;
};

class RuleReader {
public:
    RuleReader(const Project& project, const Room& room) : m_project(project), m_room(room) {}

    Result<RuleMap> read(Warnings& warnings)
    {
        for (const Shared<Layer>& layer : m_room.layers)
            RW_CHECK(sort(*layer, warnings));
        if (m_inputs.empty() || m_outputs.empty())
            return fail("a rule map needs a layer named like '{}_Ground'", m_inputs.empty() ? "input" : "output");

        const Properties& properties = m_room.properties;
        RuleMap map{.matchesInOrder = flagIn(properties, "matchinorder", m_givenInput.has_value()),
                    .deletesTiles = flagIn(properties, "deletetiles"),
                    .border = flagIn(properties, "wrapborder")        ? Border::Wrap
                              : flagIn(properties, "overflowborder")  ? Border::Overflow
                              : flagIn(properties, "matchoutsidemap") ? Border::Empty
                                                                      : Border::Inside,
                    .radius = std::max(static_cast<int>(numberIn(properties, "automappingradius", 0)), 0),
                    .tileSize = m_room.tileSize};
        CellSet input = m_givenInput.value_or(CellSet());
        CellSet output = m_givenOutput.value_or(CellSet());
        for (const Role& role : m_inputs) {
            map.inputLayers.insert(role.target);
            input = m_givenInput ? input : input.united(coveredBy(*role.layer));
        }
        for (const Role& role : m_outputs) {
            map.outputLayers.insert(role.target);
            output = m_givenOutput ? output : output.united(coveredBy(*role.layer));
        }
        for (const CellSet& patch : patchesOf(input.united(output))) {
            if (const CellSet in = patch.intersected(input), out = patch.intersected(output);
                !in.empty() && !out.empty())
                map.rules.push_back(ruleOf(patch.bounds(), in, out));
        }
        return map;
    }

private:
    Result<> sort(const Layer& layer, Warnings& warnings)
    {
        const std::string name = foldCase(layer.name);
        const bool holdsTiles = layer.as<TileLayer>() != nullptr;
        if ((!holdsTiles && !layer.as<ObjectLayer>()) || name.starts_with("//"))
            return {};
        if (name.starts_with("regions") && holdsTiles) {
            if (!name.ends_with("output"))
                m_givenInput = m_givenInput.value_or(CellSet()).united(coveredBy(layer));
            if (!name.ends_with("input"))
                m_givenOutput = m_givenOutput.value_or(CellSet()).united(coveredBy(layer));
            return {};
        }
        if (name == "rule_options" && !holdsTiles) {
            m_options.push_back(&layer);
            return {};
        }
        const std::size_t split = layer.name.find('_');
        if (split == std::string::npos)
            return fail("the name of the layer '{}' needs an underscore, as in 'input_Ground'", layer.name);
        const auto roleAfter = [&](std::string_view word) {
            return Role{&layer, layer.name.substr(word.size(), split - word.size()), layer.name.substr(split + 1),
                        word == "inputnot"};
        };
        if (name.starts_with("input") && holdsTiles)
            m_inputs.push_back(roleAfter(name.starts_with("inputnot") ? "inputnot" : "input"));
        else if (name.starts_with("output"))
            m_outputs.push_back(roleAfter("output"));
        else
            warnings.push_back(
                {fmt::format("the layer '{}' is neither an input nor an output, and is passed over", layer.name)});
        return {};
    }

    Rect cellsUnderObject(const Object& object) const
    {
        if (!m_room.grid.isOrthogonal())
            return Rect::at(m_room.geometry().cellAt(m_room.footOf(object)), Size(1));
        const Box box = object.hasBox() ? object.localBox().moved(object.position) : Box::at(object.position, {});
        return cellsUnder(Rect::at(floored(box.origin()), glm::max(enclosing(box).size(), Size(1))), m_room.tileSize);
    }

    CellSet coveredBy(const Layer& layer) const
    {
        std::vector<CellSet::Run> runs;
        if (const auto* tiles = layer.as<TileLayer>()) {
            tiles->cells.forEachIn(m_room.cells(),
                                   [&](Point cell, TileCell) { runs.push_back({cell.y, cell.x, cell.x + 1}); });
            return CellSet(std::move(runs));
        }
        for (const Shared<Object>& object : layer.as<ObjectLayer>()->objects) {
            const Rect cells = cellsUnderObject(*object).intersected(m_room.cells());
            for (int y = cells.y; !cells.empty() && y < cells.bottom(); ++y)
                runs.push_back({y, cells.x, cells.right()});
        }
        return CellSet(std::move(runs));
    }

    /// Cells that touch at a corner are of one patch. They come by the tops of their bounds, and then by the lefts.
    static std::vector<CellSet> patchesOf(const CellSet& cells)
    {
        Array2D<char> waiting(cells.bounds().grown(1));
        cells.forEach([&](Point cell) { waiting[cell] = 1; });
        std::vector<CellSet> patches;
        cells.forEach([&](Point start) {
            if (std::exchange(waiting[start], 0) == 0)
                return;
            std::vector<Point> patch{start};
            for (std::size_t next = 0; next < patch.size(); ++next) {
                for (int around = 0; around < 9; ++around) {
                    if (const Point cell = patch[next] + Point(around % 3 - 1, around / 3 - 1);
                        std::exchange(waiting[cell], 0) != 0)
                        patch.push_back(cell);
                }
            }
            patches.push_back(CellSet::of(patch));
        });
        std::ranges::stable_sort(patches, {},
                                 [](const CellSet& patch) { return std::pair(patch.bounds().y, patch.bounds().x); });
        return patches;
    }

    std::pair<Special, Cell> tileAt(const Layer& layer, Point cell) const
    {
        const TileLayer& tiles = *layer.as<TileLayer>();
        if (tiles.cells.at(cell) == TileCell{})
            return {Special::Blank, {}};
        const Tile tile = tiles.tileOf(tiles.cells.at(cell));
        const Tileset* tileset = m_project.tileset(tile.tileset);
        // Tiled has this tileset built in, so there is no file of it to read.
        if (tileset && tileset->extras[tiled::notesKey][tiled::keptSource].text().ends_with("automap-tiles.tsx")
            && tile.key.column < 5)
            return {static_cast<Special>(tile.key.column), {}};
        const TileDetails* details = tileset ? tileset->details(tile.key) : nullptr;
        const std::optional<Special> special =
            details ? specialWords.parse(optionIn(details->properties, "matchtype").text()) : std::nullopt;
        return {special.value_or(Special::Ordinary), special ? Cell() : tile};
    }

    static Flips ignoredFlipsOf(const Layer& layer)
    {
        return (flagIn(layer.properties, "ignorehorizontalflip") ? flipHorizontal : 0)
               | (flagIn(layer.properties, "ignoreverticalflip") ? flipVertical : 0)
               | (flagIn(layer.properties, "ignorediagonalflip") ? flipDiagonal : 0);
    }

    /// Returns whether the layers have an `Ignore` tile.
    bool addTests(std::vector<CellTest>& tests, const std::vector<const Role*>& roles, const CellSet& input) const
    {
        std::vector<Matcher> used;
        for (const Role* role : roles) {
            input.forEach([&](Point cell) {
                if (const auto [kind, tile] = tileAt(*role->layer, cell);
                    !role->negated && (kind == Special::Ordinary || kind == Special::Empty))
                    used.push_back({tile, ignoredFlipsOf(*role->layer)});
            });
        }
        const bool meansOther = m_givenInput && std::ranges::none_of(roles, &Role::negated);
        bool hasIgnore = false;
        input.forEach([&, origin = input.bounds().origin()](Point cell) {
            CellTest test{roles.front()->target, cell - origin};
            bool negates = false;
            for (const Role* role : roles) {
                const auto [kind, tile] = tileAt(*role->layer, cell);
                std::vector<Matcher>& same = role->negated ? test.forbidden : test.allowed;
                std::vector<Matcher>& other = role->negated ? test.allowed : test.forbidden;
                const Properties& properties = role->layer->properties;
                if (kind == Special::Ordinary || kind == Special::Empty
                    || (kind == Special::Blank && flagIn(properties, "autoempty", flagIn(properties, "strictempty"))))
                    same.push_back({tile, ignoredFlipsOf(*role->layer)});
                else if (kind == Special::NonEmpty)
                    other.emplace_back();
                else if (kind == Special::Other)
                    other.insert(other.end(), used.begin(), used.end());
                negates = negates || kind == Special::Negate;
                hasIgnore = hasIgnore || kind == Special::Ignore;
            }
            if (meansOther && test.allowed.empty()) {
                test.forbidden.insert(test.forbidden.end(), used.begin(), used.end());
                test.forbidden.emplace_back();
            }
            if (negates)
                std::swap(test.allowed, test.forbidden);
            if (!test.allowed.empty() || !test.forbidden.empty())
                tests.push_back(std::move(test));
        });
        return hasIgnore;
    }

    /// Nothing if the layer has nothing at all in the rule.
    std::optional<Output> outputOf(const Role& role, const CellSet& cells, Point origin) const
    {
        Output output{role.target, role.layer->as<ObjectLayer>() != nullptr};
        std::ranges::copy_if(role.layer->properties, std::back_inserter(output.properties),
                             [](const Property& each) { return foldCase(each.name) != "probability"; });
        bool hasAny = false;
        if (const auto* objects = role.layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects) {
                if (!CellSet::rectangle(cellsUnderObject(*object).intersected(cells.bounds()))
                         .intersected(cells)
                         .empty())
                    output.objects.emplace_back(*object).position -= m_room.geometry().boxOf(origin).origin();
            }
            return output.objects.empty() ? std::nullopt : std::optional(output);
        }
        cells.forEach([&](Point cell) {
            const auto [kind, tile] = tileAt(*role.layer, cell);
            hasAny = hasAny || kind != Special::Blank;
            if (kind == Special::Ordinary || kind == Special::Empty)
                output.cells.emplace_back(cell - origin, tile);
        });
        return hasAny ? std::optional(output) : std::nullopt;
    }

    MapRule ruleOf(const Rect& bounds, const CellSet& input, const CellSet& output) const
    {
        MapRule rule{input.bounds().size(), optionsIn(m_room.properties, {})};
        for (const Layer* layer : m_options) {
            for (const Shared<Object>& object : layer->as<ObjectLayer>()->objects) {
                if (object->shape == Shape::Rectangle && object->rotation == 0
                    && cellsUnderObject(*object).intersected(bounds) == bounds)
                    rule.options = optionsIn(object->properties, rule.options);
            }
        }
        std::map<std::string, std::map<std::string, std::vector<const Role*>>> byIndex;
        for (const Role& role : m_inputs)
            byIndex[role.index][role.target].push_back(&role);
        for (const auto& [index, targets] : byIndex) {
            std::vector<CellTest> tests;
            bool hasIgnore = false;
            for (const auto& [target, roles] : targets)
                hasIgnore = addTests(tests, roles, input) || hasIgnore;
            if (hasIgnore || !tests.empty())
                rule.inputs.push_back(std::move(tests));
        }
        std::map<std::string, Choice> choices;
        for (const Role& role : m_outputs) {
            Choice& choice = choices[role.index];
            choice.weight = numberIn(role.layer->properties, "probability", choice.weight);
            if (std::optional<Output> found = outputOf(role, output, input.bounds().origin()))
                choice.outputs.push_back(std::move(*found));
        }
        for (auto& [index, choice] : choices) {
            if (index.empty() && !m_givenInput)
                rule.always = std::move(choice.outputs);
            else if (m_givenInput || !choice.outputs.empty())
                rule.choices.push_back(std::move(choice));
        }
        return rule;
    }

    const Project& m_project;
    const Room& m_room;
    std::vector<Role> m_inputs;
    std::vector<Role> m_outputs;
    std::vector<const Layer*> m_options;
    std::optional<CellSet> m_givenInput; ///< By the layers of regions that rule maps had before Tiled 1.9.
    std::optional<CellSet> m_givenOutput;
};

} // namespace

bool looksLikeRuleMap(const Room& room)
{
    const auto has = [&](std::string_view word) {
        return std::ranges::any_of(room.layers, [&](const Shared<Layer>& layer) {
            return foldCase(layer->name).starts_with(word) && layer->name.find('_') != std::string::npos;
        });
    };
    return has("input") && has("output");
}

Result<RuleMap> readRuleMap(const Project& project, const Room& room, Warnings& warnings)
{
    return RuleReader(project, room).read(warnings);
}

} // namespace rw::automap
