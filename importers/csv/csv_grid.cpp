#include "core/base/text.h"
#include "core/registry/delimited.h"
#include "importers/formats.h"

namespace rw {
namespace {

char separatorOf(std::string_view text)
{
    const std::string_view line = trimmed(text).substr(0, 4096);
    return std::ranges::max({',', ';', '\t'}, {}, [line](char each) { return std::ranges::count(line, each); });
}

/// What the numbers of a grid stand for, if it has nothing else.
struct Numbers {
    bool all = true;
    bool negative = false; ///< Tiled writes -1 for no tile, and counts from 0.
    bool binary = true;

    void note(std::string_view word)
    {
        const std::optional<long long> number = parseInteger(word);
        all = all && (word.empty() || number);
        negative = negative || number == -1;
        binary = binary && (word.empty() || number == 0 || number == 1);
    }

    std::string keyOf(const std::string& word) const
    {
        if (!all || word.empty())
            return word;
        const long long number = *parseInteger(word);
        return number == (negative ? -1 : 0) ? "" : binary ? std::string(solidTerrain) : std::to_string(number);
    }
};

Color colorFor(const std::string& key)
{
    const std::uint64_t bits = Id{}.derive(key).value;
    const auto channel = [bits](int shift) { return static_cast<std::uint8_t>(72 + (bits >> shift) % 128); };
    return {channel(0), channel(8), channel(16)};
}

} // namespace

Result<> importCsv(ImportJob& job, const Path& file, std::string text)
{
    if (const std::size_t invalid = findInvalidUtf8(text); invalid != std::string::npos)
        return Failure(errorAt(text, invalid, "the text is not UTF-8; save the file as UTF-8"));
    if (text.starts_with("sep="))
        text.erase(0, text.find('\n') + 1);
    RW_TRY(std::vector<DelimitedRow> rows, readDelimited(text, separatorOf(text)));
    std::erase_if(rows, [](const DelimitedRow& row) {
        return row.cells.empty()
               || (row.cells.size() == 1 && !row.cells[0].quoted && trimmed(row.cells[0].text).empty());
    });
    Numbers numbers;
    for (DelimitedRow& row : rows) {
        for (DelimitedCell& cell : row.cells)
            numbers.note(cell.text = unguarded(std::string(trimmed(cell.text))));
    }
    Size size(0, static_cast<int>(rows.size()));
    for (DelimitedRow& row : rows) {
        // LDtk ends each line of numbers with a comma.
        if (numbers.all && row.cells.size() > 1 && row.cells.back().text.empty() && !row.cells.front().text.empty())
            row.cells.pop_back();
        if (row.cells.size() != rows[0].cells.size())
            job.warn({"rows differ in length; the shorter ones end in empty cells", file.string()});
        size.x = std::max(size.x, static_cast<int>(row.cells.size()));
    }
    const Size tileSize = job.project().settings->tileSize;
    RW_CHECK(checkRoomSize(size, tileSize));

    constexpr std::size_t mostTypes = 1024;
    TerrainLayer terrain;
    std::map<std::string, std::uint16_t> places;
    for (const DelimitedRow& row : rows) {
        for (const DelimitedCell& cell : row.cells) {
            if (!places.contains(cell.text)) {
                RW_TRY(places[cell.text], terrain.cellFor(numbers.keyOf(cell.text)));
            }
            if (places.size() > mostTypes)
                return Failure(
                    Error{fmt::format("this is not a grid of terrain: it has more than {} different values", mostTypes),
                          {},
                          row.line,
                          1});
        }
    }
    terrain.cells = Grid<std::uint16_t>::fromRows(size, [&](int y, std::span<std::uint16_t> row) {
        std::ranges::transform(rows[y].cells, row.begin(),
                               [&](const DelimitedCell& cell) { return places[cell.text]; });
    });
    for (const std::string& key : terrain.legend)
        job.addTerrainType(key, colorFor(key), TerrainShape::Open, "From " + file.filename().string());

    const std::string wanted = file.stem().string();
    RW_TRY(const std::string room,
           job.place(&Project::rooms, "room", wanted, file, [&](const std::string& name, Id id) {
               return Result<Room>(Room{.id = id,
                                        .name = name,
                                        .size = size,
                                        .tileSize = tileSize,
                                        .layers = {Layer{id.derive("terrain"), "Terrain", terrain},
                                                   Layer{id.derive("objects"), "Objects", ObjectLayer{}}}});
           }));
    job.noteRoom(room, wanted, file);
    return {};
}

} // namespace rw
