#include "core/base/text.h"
#include "importers/csv/grid_layout.h"
#include "importers/formats.h"

namespace rw {
namespace {

/// What the numbers of a grid stand for, if it has nothing else.
class Numbers {
public:
    explicit Numbers(const GridRows& rows)
    {
        for (const DelimitedRow& row : rows) {
            for (const DelimitedCell& cell : row.cells) {
                const std::optional<long long> number = parseInteger(cell.text);
                m_hasBlank = m_hasBlank || cell.text.empty();
                m_hasZero = m_hasZero || number == 0;
                m_hasMinusOne = m_hasMinusOne || number == -1;
                m_isBinary = m_isBinary && (cell.text.empty() || number == 0 || number == 1);
                m_count += number ? 1 : 0;
                if (!number && !cell.text.empty() && m_wordCount++ == 0)
                    m_firstWord = {cell.text, {}, row.line, static_cast<int>(&cell - row.cells.data()) + 1};
            }
        }
    }

    std::string keyOf(const std::string& word) const
    {
        if (m_wordCount > 0 || word.empty())
            return word;
        const long long number = *parseInteger(word);
        if (isLiteral())
            return std::to_string(number);
        // Tiled writes -1 for no tile, and counts from 0.
        return number == (m_hasMinusOne ? -1 : 0) ? ""
               : m_isBinary                       ? std::string(solidTerrain)
                                                  : std::to_string(number);
    }

    void warn(Warnings& warnings) const
    {
        if (m_wordCount > 0 && m_wordCount < m_count)
            warnings.push_back(
                {fmt::format("'{}' is not a whole number, so every value of the grid is read as a name, 0 too",
                             m_firstWord.cause),
                 {},
                 m_firstWord.line,
                 m_firstWord.column});
        else if (m_wordCount == 0 && isLiteral())
            warnings.push_back(
                {fmt::format("the grid has blank cells, so {} is read as a type of terrain, and not as an empty cell",
                             m_hasZero ? 0 : -1)});
    }

private:
    /// A grid that leaves its empty cells blank has no number for them.
    bool isLiteral() const { return m_hasBlank && (m_hasZero || m_hasMinusOne); }

    bool m_hasBlank = false;
    bool m_hasZero = false;
    bool m_hasMinusOne = false;
    bool m_isBinary = true;
    std::size_t m_count = 0;
    std::size_t m_wordCount = 0;
    Error m_firstWord;
};

Result<TerrainLayer> terrainOf(const GridRows& rows, Size size, const Numbers& numbers)
{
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
    return terrain;
}

} // namespace

Result<> importCsv(ImportJob& job, const Path& file, std::string text)
{
    Warnings warnings;
    RW_TRY(text, delimitedText(std::move(text), job.options.encoding, warnings));
    RW_TRY(const GridRows rows, readGrid(text, warnings));
    const Numbers numbers(rows);
    numbers.warn(warnings);
    for (Error& warning : warnings) {
        warning.file = file.string();
        job.warn(std::move(warning));
    }

    Size size(0, static_cast<int>(rows.size()));
    for (const DelimitedRow& row : rows)
        size.x = std::max(size.x, static_cast<int>(row.cells.size()));
    const Size tileSize = job.project().settings->tileSize;
    RW_CHECK(checkRoomSize(size, tileSize));
    RW_TRY(const TerrainLayer terrain, terrainOf(rows, size, numbers));
    for (const std::string& key : terrain.legend)
        job.addTerrainType(key, colorForKey(key), TerrainShape::Open, "From " + file.filename().string());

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
