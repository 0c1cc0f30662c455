#include "core/edit/project_search.h"

#include "core/base/text.h"

namespace rw {
namespace {

class Words {
public:
    explicit Words(std::string_view query)
    {
        for (const std::string_view word : split(query, ' ')) {
            if (!word.empty())
                m_words.push_back(foldCase(word));
        }
    }

    bool empty() const { return m_words.empty(); }
    bool areAllIn(std::string_view text) const
    {
        const std::string folded = foldCase(text);
        return std::ranges::all_of(m_words,
                                   [&](const std::string& word) { return folded.find(word) != std::string::npos; });
    }

    /// The first of the parts that has the first word, if together they have them all.
    std::optional<std::size_t> findIn(const std::vector<std::string>& parts) const
    {
        std::string whole;
        for (const std::string& part : parts)
            whole.append(part).append(" ");
        if (!areAllIn(whole))
            return std::nullopt;
        std::size_t index = 0;
        while (foldCase(parts[index]).find(m_words.front()) == std::string::npos)
            ++index;
        return index;
    }

private:
    std::vector<std::string> m_words;
};

/// With text as it reads, and not as JSON spells it.
std::string plainText(const Json& value)
{
    std::string text = value.text();
    for (const Json& item : value.items())
        text.append(text.empty() ? "" : " ").append(plainText(item));
    return text;
}

std::vector<std::string> partsOf(std::vector<std::string> parts, const Properties& properties)
{
    parts.reserve(parts.size() + properties.size());
    for (const Property& property : properties)
        parts.push_back(property.name + ": " + plainText(property.value));
    return parts;
}

std::string described(const std::string& thing, const std::string& part)
{
    return part == thing ? thing : thing + "  ·  " + part;
}

void searchRoom(const Project& project, const Room& room, const Words& words, std::vector<SearchHit>& found)
{
    const auto tryParts = [&](const std::string& thing, const std::vector<std::string>& parts, const Object* object) {
        if (const std::optional<std::size_t> part = words.findIn(parts))
            found.push_back({described(thing, parts[*part]), room.name, object ? object->id : Id{},
                             object ? room.geometry().cellAt(object->position) : Point{}});
    };
    tryParts(room.name, partsOf({room.className}, room.properties), {});
    for (const Shared<Layer>& layer : room.layers) {
        tryParts(layer->name, partsOf({layer->name, layer->className}, layer->properties), {});
        if (const auto* objects = layer->as<ObjectLayer>()) {
            for (const Shared<Object>& object : objects->objects)
                tryParts(object->label(),
                         partsOf({object->name, project.classOf(*object), object->text.content}, object->properties),
                         object.get());
        }
    }
}

void searchRow(const std::string& name, const Table& table, std::size_t row, const Words& words,
               std::vector<SearchHit>& found)
{
    // Parsing is the slow part, and only an escape can hide a word from a look at the source.
    if (const std::string& source = *table.rows[row]; source.find('\\') == std::string::npos && !words.areAllIn(source))
        return;
    std::vector<std::string> cells;
    std::ranges::transform(table.cells(row), std::back_inserter(cells), plainText);
    if (const std::optional<std::size_t> column = words.findIn(cells))
        found.push_back(
            {.text = described(cells.front(), cells[*column]), .table = name, .row = row, .column = *column});
}

} // namespace

std::vector<SearchHit> searchProject(const Project& project, std::string_view query, std::size_t most)
{
    const Words words(query);
    std::vector<SearchHit> found;
    if (words.empty())
        return found;
    for (const auto& [name, registry] : project.registries) {
        for (std::size_t row = 0; row < registry->table.rows.size() && found.size() < most; ++row)
            searchRow(name, registry->table, row, words, found);
    }
    for (const auto& [name, room] : project.rooms) {
        if (found.size() < most)
            searchRoom(project, *room, words, found);
    }
    found.resize(std::min(found.size(), most));
    return found;
}

} // namespace rw
