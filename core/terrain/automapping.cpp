#include "core/base/limits.h"
#include "core/edit/lookup.h"
#include "core/edit/property_values.h"
#include "core/foreign/linked.h"
#include "core/geometry/array_2d.h"
#include "core/model/layer_groups.h"
#include "core/terrain/automap_rules.h"
#include "core/terrain/cell_noise.h"

namespace rw::automap {
namespace {

/// A room that rules are run on.
class Mapper {
public:
    Mapper(const Room& room, IdSource& ids) : m_room(room), m_ids(ids), m_random{ids.next().value} {}

    std::set<std::string> written;
    Rect writtenCells;

    void run(const RuleMap& map, const Rect& wanted)
    {
        m_map = &map;
        const bool isInfinite = linkOf(m_room)["infinite"].isTrue();
        m_border = isInfinite ? Border::Empty : map.border;
        const Rect area = wanted.grown(map.radius);
        if (map.deletesTiles)
            clearOutputs(area.intersected(m_room.cells()));
        std::vector<std::vector<Point>> matches(map.rules.size());
        for (std::size_t index = 0; index < map.rules.size(); ++index) {
            m_taken.clear();
            forEachMatch(map.rules[index], area, [&](Point at) {
                map.matchesInOrder ? apply(map.rules[index], at) : matches[index].push_back(at);
            });
        }
        for (std::size_t index = 0; index < map.rules.size(); ++index) {
            m_taken.clear();
            for (const Point at : matches[index])
                apply(map.rules[index], at);
        }
    }

    Room finish()
    {
        for (auto& [name, target] : m_tiles) {
            Layer layer = layerNamed<TileLayer>(name, target.isWritten);
            auto* tiles = std::get_if<TileLayer>(&layer.content);
            if (!tiles || !target.isWritten)
                continue;
            Grid<TileCell>::Draft cells(tiles->cells);
            for (int index = 0; index < std::ssize(target.cells.cells); ++index) {
                const Cell& cell = m_palette[target.cells.cells[index]];
                cells.set({index % m_room.size.x, index / m_room.size.x},
                          cell ? tiles->cellFor(*cell).value_or(TileCell{}) : TileCell{});
            }
            tiles->cells = cells.finish();
            store(std::move(layer));
        }
        return m_room;
    }

private:
    /// Each cell is a place in the palette.
    struct Target {
        Array2D<std::uint32_t> cells;
        bool isWritten = false;
    };

    template <class Content>
    const Layer* find(const std::string& name) const
    {
        const auto found = std::ranges::find_if(m_room.layers, [&](const Shared<Layer>& layer) {
            return layer->name == name && layer->as<Content>() && m_room.cellSizeOf(*layer) == m_room.tileSize;
        });
        return found == m_room.layers.end() ? nullptr : found->get();
    }

    /// One that is lacking is added on top, if `adds`.
    template <class Content>
    Layer layerNamed(const std::string& name, bool adds)
    {
        if (!find<Content>(name) && adds)
            m_room.layers.emplace_back(Layer{.id = m_ids.next(), .name = name, .content = Content{}});
        return find<Content>(name) ? *find<Content>(name) : Layer{};
    }

    void store(Layer&& layer)
    {
        Shared<Layer>& slot =
            *std::ranges::find(m_room.layers, layer.id, [](const Shared<Layer>& each) { return each->id; });
        if (*slot != layer)
            slot = std::move(layer);
    }

    std::uint32_t placeOf(const Cell& cell)
    {
        if (!cell)
            return 0;
        const auto [entry, isNew] = m_places.try_emplace({cell->tileset, cell->key, cell->flips}, m_palette.size());
        if (isNew)
            m_palette.push_back(cell);
        return entry->second;
    }

    Target& targetNamed(const std::string& name)
    {
        if (const auto known = m_tiles.find(name); known != m_tiles.end())
            return known->second;
        Target& target = m_tiles.emplace(name, Target{Array2D<std::uint32_t>(m_room.cells())}).first->second;
        if (const Layer* layer = find<TileLayer>(name)) {
            const TileLayer& tiles = *layer->as<TileLayer>();
            tiles.cells.forEachIn(m_room.cells(),
                                  [&](Point cell, TileCell tile) { target.cells[cell] = placeOf(tiles.tileOf(tile)); });
        }
        return target;
    }

    Point wrapped(Point cell) const
    {
        return m_border == Border::Wrap ? cell - floorDiv(cell, m_room.size) * m_room.size : cell;
    }

    bool holds(const CellTest& test, Point at)
    {
        const Point cell = m_border == Border::Overflow ? glm::clamp(at + test.offset, Point{}, m_room.size - 1)
                                                        : wrapped(at + test.offset);
        const std::uint32_t place = m_room.cells().contains(cell) ? targetNamed(test.layer).cells[cell] : 0;
        const auto matches = [&](const Matcher& matcher) { return matcher.matches(m_palette[place]); };
        return (test.allowed.empty() || std::ranges::any_of(test.allowed, matches))
               && std::ranges::none_of(test.forbidden, matches);
    }

    void forEachMatch(const MapRule& rule, const Rect& area, const std::function<void(Point)>& visit)
    {
        const RuleOptions& options = rule.options;
        Rect places = Rect::between(area.origin() - rule.size + 1, area.end());
        places = places.intersected(m_border == Border::Inside ? Rect::between({}, m_room.size - rule.size + 1)
                                                               : Rect::between(1 - rule.size, m_room.size));
        const auto first = [&](int axis) {
            return places.origin()[axis]
                   + static_cast<int>(static_cast<unsigned>(places.origin()[axis] + options.offset[axis])
                                      % static_cast<unsigned>(options.every[axis]));
        };
        for (int y = first(1); y < places.bottom() && !options.disabled; y += options.every.y) {
            for (int x = first(0); x < places.right(); x += options.every.x) {
                const auto allHold = [&](const std::vector<CellTest>& tests) {
                    return std::ranges::all_of(tests, [&](const CellTest& test) { return holds(test, {x, y}); });
                };
                if ((options.probability >= 1 || m_random.real() < options.probability)
                    && std::ranges::any_of(rule.inputs, allHold))
                    visit({x, y});
            }
        }
    }

    void clearOutputs(const Rect& area)
    {
        Array2D<char> cleared(area);
        for (int index = 0; index < std::ssize(cleared.cells); ++index) {
            const Point cell = area.origin() + Point(index % area.width, index / area.width);
            for (const std::string& name : m_map->inputLayers)
                cleared[cell] = targetNamed(name).cells[cell] != 0 ? char{1} : cleared[cell];
        }
        for (const std::string& name : m_map->outputLayers) {
            for (int index = 0; find<TileLayer>(name) && index < std::ssize(cleared.cells); ++index) {
                if (cleared.cells[index] != 0)
                    set(name, area.origin() + Point(index % area.width, index / area.width), {});
            }
            if (!find<ObjectLayer>(name))
                continue;
            Layer layer = *find<ObjectLayer>(name);
            PersistentList<Shared<Object>>& objects = std::get<ObjectLayer>(layer.content).objects;
            for (std::size_t index = objects.size(); index-- > 0;) {
                const Point cell = m_room.geometry().cellAt(m_room.footOf(*objects[index]));
                if (area.contains(cell) && cleared[cell] != 0)
                    objects = objects.erased(index);
            }
            store(std::move(layer));
        }
    }

    void set(const std::string& layer, Point cell, const Cell& tile)
    {
        if (!m_room.cells().contains(cell))
            return;
        Target& target = targetNamed(layer);
        target.cells[cell] = placeOf(tile);
        target.isWritten = true;
        written.insert(layer);
        writtenCells = writtenCells.united(Rect::at(cell, {1, 1}));
    }

    void addObjects(const Output& output, Point at)
    {
        Layer layer = layerNamed<ObjectLayer>(output.layer, true);
        std::map<std::string, Id> newIds;
        for (const Object& object : output.objects)
            newIds[object.id.text()] = m_ids.next();
        PersistentList<Shared<Object>>& objects = std::get<ObjectLayer>(layer.content).objects;
        for (Object object : output.objects) {
            object.id = newIds[object.id.text()];
            object.position += m_room.geometry().boxOf(at).origin();
            followNewIds(object.properties, newIds);
            objects = objects.inserted(objects.size(), std::move(object));
        }
        store(std::move(layer));
    }

    void write(const Output& output, Point at, bool ignoresLock)
    {
        const Layer* old = output.holdsObjects ? find<ObjectLayer>(output.layer) : find<TileLayer>(output.layer);
        if (old && !ignoresLock && isLocked(m_room, *old))
            return;
        if (output.holdsObjects)
            addObjects(output, at);
        else if (!old)
            layerNamed<TileLayer>(output.layer, !output.cells.empty());
        for (const auto& [offset, tile] : output.cells)
            set(output.layer, wrapped(at + offset), tile);
        if (output.properties.empty())
            return;
        Layer layer = output.holdsObjects ? layerNamed<ObjectLayer>(output.layer, true)
                                          : layerNamed<TileLayer>(output.layer, true);
        for (const Property& property : output.properties)
            setProperty(layer.properties, property);
        store(std::move(layer));
    }

    void apply(const MapRule& rule, Point at)
    {
        std::vector<const Output*> outputs;
        WeightedChoice choice;
        for (const Choice& each : rule.choices)
            choice.add(each.weight);
        for (const std::vector<Output>* list :
             {&rule.always, rule.choices.empty() ? nullptr : &rule.choices[choice.pick(m_random.real())].outputs}) {
            for (const Output& output : list ? std::span(*list) : std::span<const Output>())
                outputs.push_back(&output);
        }
        if (rule.options.avoidsOverlaps) {
            std::set<std::tuple<std::string, int, int>> wanted;
            for (const Output* output : outputs) {
                for (const auto& [offset, tile] : output->cells)
                    wanted.emplace(output->layer, at.x + offset.x, at.y + offset.y);
            }
            if (std::ranges::any_of(wanted, [&](const auto& cell) { return m_taken.contains(cell); }))
                return;
            m_taken.merge(wanted);
        }
        for (const Output* output : outputs)
            write(*output, at, rule.options.ignoresLock);
    }

    Room m_room;
    IdSource& m_ids;
    Random m_random;
    const RuleMap* m_map = nullptr;
    Border m_border = Border::Inside;
    std::map<std::string, Target> m_tiles;
    std::vector<Cell> m_palette{Cell()};
    std::map<std::tuple<std::string, TileKey, Flips>, std::uint32_t> m_places;
    std::set<std::tuple<std::string, int, int>> m_taken;
};

} // namespace

Result<Project> applyRuleMaps(const Project& project, const std::string& room, std::span<const RuleMap> maps,
                              IdSource& ids, const std::optional<Painted>& painted)
{
    RW_TRY(const Room* own, lookUpRoom(project, room));
    Mapper mapper(*own, ids);
    for (const RuleMap& map : maps) {
        const auto isEdited = [&](const std::string& layer) {
            return layer == painted->layer || mapper.written.contains(layer);
        };
        if (!painted)
            mapper.run(map, own->cells());
        else if (std::ranges::any_of(map.inputLayers, isEdited))
            mapper.run(map, painted->cells.united(mapper.writtenCells));
    }
    Room mapped = mapper.finish();
    if (mapped.layers.size() > limits::layers)
        return fail("the rules would take room '{}' past the limit of {} layers", room, limits::layers);
    return mapped == *own ? project : project.with(std::move(mapped));
}

} // namespace rw::automap
