#include "core/store/cell_rows.h"

#include "core/base/id.h"
#include "core/base/limits.h"
#include "core/json/json_scanner.h"

#include <charconv>
#include <set>

namespace rw {
namespace {

bool isLetter(char character)
{
    return character >= 'a' && character <= 'z';
}

bool take(std::string_view& text, char character)
{
    const bool found = text.starts_with(character);
    text.remove_prefix(found ? 1 : 0);
    return found;
}

bool takeNumber(std::string_view& text, std::uint16_t& number)
{
    std::size_t length = 0;
    unsigned value = 0;
    for (; length < text.size() && text[length] >= '0' && text[length] <= '9' && value <= 0xffff; ++length)
        value = value * 10 + (text[length] - '0');
    text.remove_prefix(length);
    number = static_cast<std::uint16_t>(value);
    return length > 0 && value <= 0xffff;
}

bool takeCell(std::string_view& text, const LegendKeys& legend, std::uint16_t& place)
{
    const auto length = static_cast<std::size_t>(std::ranges::find_if_not(text, isLetter) - text.begin());
    place = legend.placeOf(text.substr(0, length));
    text.remove_prefix(length);
    return place != 0;
}

bool takeCell(std::string_view& text, const LegendKeys& legend, TileCell& cell)
{
    if (!takeCell(text, legend, cell.source) || !takeNumber(text, cell.column) || !take(text, ',')
        || !takeNumber(text, cell.row))
        return false;
    cell.flips = text.starts_with(' ') ? 0 : takeFlips(text);
    return cell.column < limits::imageSide && cell.row < limits::imageSide;
}

/// Besides its letters: a column, a row, flips, a count and the marks between them.
constexpr std::size_t longestCell = 25;

[[gnu::always_inline]] inline char* writeNumber(char* out, std::size_t number)
{
    if (number >= 10)
        return std::to_chars(out, out + 5, number).ptr;
    *out = static_cast<char>('0' + number);
    return out + 1;
}

[[gnu::always_inline]] inline char* writeCell(char* out, std::uint16_t place, std::span<const std::string> letters)
{
    const std::string_view own = place == 0 ? std::string_view(".") : letters[place - 1];
    return own.size() == 2 ? static_cast<char*>(std::memcpy(out, own.data(), 2)) + 2 : std::ranges::copy(own, out).out;
}

[[gnu::always_inline]] inline char* writeCell(char* out, TileCell cell, std::span<const std::string> letters)
{
    out = writeCell(out, cell.source, letters);
    if (cell.source == 0)
        return out;
    out = writeNumber(out, cell.column);
    *out++ = ',';
    out = writeNumber(out, cell.row);
    return cell.flips == 0 ? out : std::ranges::copy(flipLetters(cell.flips), out).out;
}

/// Gives `take` the text of each of some rows.
template <class Cell>
void spellRows(const Grid<Cell>& grid, const Rect& cells, const Letters& all, const auto& take)
{
    const std::size_t widest = all.empty() ? 0 : std::ranges::max(all, {}, &std::string::size).size();
    std::string line(cells.width * (widest + longestCell), '\0');
    grid.forEachRow(cells, [&](int y, std::span<const Cell> row) {
        const std::span letters(all);
        char* out = line.data();
        for (auto run = row.begin(); run != row.end();) {
            const Cell cell = *run;
            auto end = run + 1;
            while (end != row.end() && std::memcmp(&*end, &cell, sizeof cell) == 0)
                ++end;
            if (end == row.end() && cell == Cell{})
                break;
            out = writeCell(out, cell, letters);
            if (end - run > 1) {
                *out++ = '*';
                out = writeNumber(out, end - run);
            }
            *out++ = ' ';
            run = end;
        }
        take(y, std::string_view(line.data(), out == line.data() ? out : out - 1));
    });
}

/// No JSON has it outside a string, or unescaped in one.
constexpr char rowsMark = '\x01';

/// A row that is left in the file's text is an empty number, at the offset of its opening quote.
Json readRowList(JsonScanner& scanner, std::string_view text)
{
    Json rows = Json::array();
    while (scanner.nextItem()) {
        const std::size_t start = scanner.nextOffset();
        const std::string_view rest = text.substr(start);
        if (!rest.starts_with('"') || rest.substr(0, rest.find('"', 1)).find('\\') != std::string_view::npos) {
            rows.push(scanner.read());
            continue;
        }
        scanner.skip();
        Json row = Json::verbatim({});
        row.setOffset(start);
        rows.push(std::move(row));
    }
    return rows;
}

/// A room, or one of its layers.
Json readHolder(JsonScanner& scanner, std::string_view text, bool isRoom)
{
    const std::size_t start = scanner.nextOffset();
    if (!scanner.enter('{'))
        return scanner.read();
    Json holder = Json::object();
    for (std::string key; scanner.nextKey(key);) {
        const std::size_t offset = scanner.nextOffset();
        const std::string& kind = holder["kind"].text();
        const bool isGrid = !isRoom && (kind == "tiles" || kind == "terrain" || kind == "data");
        Json value;
        if (key == "rows" && isGrid && scanner.enter('[')) {
            value = readRowList(scanner, text);
        } else if (key == "layers" && (isRoom || kind == "group") && scanner.enter('[')) {
            for (value = Json::array(); scanner.nextItem();)
                value.push(readHolder(scanner, text, false));
        } else {
            value = scanner.read();
        }
        value.setOffset(offset);
        holder.add(key, std::move(value));
    }
    holder.setOffset(start);
    return holder;
}

/// Takes as many as there are of the usual form, `kd4,12 `, and returns their count. Large rooms have millions.
std::size_t takeUsualCells(std::string_view& text, const LegendKeys& legend, std::span<TileCell> row)
{
    constexpr std::ptrdiff_t longest = 8;
    const auto digitAt = [](const char* place) { return static_cast<unsigned>(*place - '0'); };
    const char* next = text.data();
    const char* const end = next + text.size();
    std::size_t count = 0;
    for (; count < row.size() && end - next >= longest && isLetter(next[0]) && isLetter(next[1]); ++count) {
        const char* at = next + 2;
        const auto takeDigits = [&](unsigned& number, char after) {
            number = digitAt(at++);
            if (number < 10 && digitAt(at) < 10)
                number = number * 10 + digitAt(at++);
            else if (number >= 10)
                return false;
            return *at++ == after;
        };
        unsigned column = 0;
        unsigned line = 0;
        const std::uint16_t source = legend.placeOf({next, 2});
        if (source == 0 || !takeDigits(column, ',') || !takeDigits(line, ' '))
            break;
        row[count] = {source, static_cast<std::uint16_t>(column), static_cast<std::uint16_t>(line)};
        next = at;
    }
    text = {next, end};
    return count;
}

template <class Cell>
Result<> readRow(std::string_view text, const LegendKeys& legend, std::span<Cell> row)
{
    for (std::size_t x = 0;;) {
        while (take(text, ' ')) {
        }
        if (text.empty())
            return {};
        if constexpr (std::is_same_v<Cell, TileCell>) {
            const std::size_t taken = takeUsualCells(text, legend, row.subspan(x));
            x += taken;
            if (taken > 0)
                continue;
        }
        const std::string_view start = text;
        Cell cell{};
        std::uint16_t count = 1;
        const bool valid = (take(text, '.') || takeCell(text, legend, cell))
                           && (!take(text, '*') || takeNumber(text, count)) && (text.empty() || text[0] == ' ');
        if (!valid)
            return fail("'{}' at column {} is not a cell of this layer's legend", start.substr(0, start.find(' ')), x);
        if (count > row.size() - x)
            return fail("it has more than the {} cells that fit the room", row.size());
        std::ranges::fill(row.subspan(x, count), cell);
        x += count;
    }
}

} // namespace

Letters lettersFor(std::span<const std::string> names)
{
    Letters all;
    std::set<std::string> taken;
    for (const std::string& name : names) {
        std::uint64_t hash = Id{}.derive(name).value;
        std::string letters;
        for (; letters.size() < 2 || !taken.insert(letters).second; hash /= 26)
            letters += static_cast<char>('a' + hash % 26);
        all.push_back(std::move(letters));
    }
    return all;
}

LegendKeys::LegendKeys(const Json& legend, JsonFaults& faults)
{
    if (legend.keys().size() > limits::legend)
        faults.reject(legend, fmt::format("the legend is past the limit of {} entries", limits::legend));
    for (std::size_t index = 0; index < legend.keys().size() && !faults.any(); ++index) {
        const std::string& key = legend.keys()[index];
        const auto place = static_cast<std::uint16_t>(index + 1);
        if (key.empty() || !std::ranges::all_of(key, isLetter))
            faults.reject(legend.items()[index], fmt::format("the legend's key '{}' must be letters from a to z", key));
        else if (!m_all.emplace(key, place).second)
            faults.reject(legend.items()[index], fmt::format("the legend has the key '{}' twice", key));
        else if (key.size() == 2)
            m_pairs[(key[0] - 'a') * 26 + key[1] - 'a'] = place;
    }
}

std::uint16_t LegendKeys::placeOfOther(std::string_view letters) const
{
    const auto found = m_all.find(letters);
    return found == m_all.end() ? 0 : found->second;
}

std::string flipLetters(Flips flips)
{
    return std::string((flips & flipHorizontal) ? "H" : "") + ((flips & flipVertical) ? "V" : "")
           + ((flips & flipDiagonal) ? "D" : "") + ((flips & turnThird) ? "R" : "");
}

Flips takeFlips(std::string_view& text)
{
    for (Flips flips = 0;;) {
        if (take(text, 'H'))
            flips |= flipHorizontal;
        else if (take(text, 'V'))
            flips |= flipVertical;
        else if (take(text, 'D'))
            flips |= flipDiagonal;
        else if (take(text, 'R'))
            flips |= turnThird;
        else
            return flips;
    }
}

std::string tileCellText(TileCell cell, const Letters& letters)
{
    std::string text((cell.source == 0 ? 0 : letters[cell.source - 1].size()) + longestCell, '\0');
    text.resize(writeCell(text.data(), cell, letters) - text.data());
    return text;
}

std::optional<TileCell> parseTileCell(std::string_view text, const LegendKeys& legend)
{
    TileCell cell;
    return takeCell(text, legend, cell) && text.empty() ? std::optional(cell) : std::nullopt;
}

template <class Cell>
Json writeRows(const Grid<Cell>& grid, Size size, const Letters& letters)
{
    std::vector<std::string> texts(grid.empty() ? 0 : size.y);
    forEachBand(static_cast<int>(texts.size()), [&](std::size_t, int top, int bottom) {
        spellRows(grid, {0, top, size.x, bottom - top}, letters, [&](int y, std::string_view row) { texts[y] = row; });
    });
    Json rows = Json::array(Json::Layout::Block);
    for (std::string& text : texts)
        rows.push(std::move(text));
    return rows;
}

Json LateRows::add(const Grid<TileCell>& grid, Size size, Letters letters)
{
    if (grid.empty())
        return Json::array();
    m_grids.emplace_back(grid, size, std::move(letters));
    return Json::array(Json::Layout::Block).push(Json::verbatim({rowsMark}));
}

void LateRows::write(const Json& file, const std::function<void(std::string_view)>& sink) const
{
    constexpr int rowsAtOnce = 512;
    const std::string frame = toFileText(file);

    std::string_view rest = frame;
    std::vector<std::string> bands(bandCount(rowsAtOnce));
    for (const auto& each : m_grids) {
        const Size size = std::get<Size>(each);
        const std::size_t mark = rest.find(rowsMark);
        const std::size_t lineStart = rest.rfind('\n', mark);
        const std::string_view indent = rest.substr(lineStart, mark - lineStart);
        sink(rest.substr(0, lineStart));
        rest.remove_prefix(mark + 1);
        for (int first = 0; first < size.y; first += rowsAtOnce) {
            forEachBand(std::min(rowsAtOnce, size.y - first), [&](std::size_t band, int top, int bottom) {
                spellRows(
                    std::get<0>(each), {0, first + top, size.x, bottom - top}, std::get<Letters>(each),
                    [&](int y, std::string_view row) {
                        bands[band].append(y == 0 ? "" : ",").append(indent).append("\"").append(row).append("\"");
                    });
            });
            for (std::string& band : bands) {
                sink(band);
                band.clear();
            }
        }
    }
    sink(rest);
}

template <class Cell>
Grid<Cell> readRows(std::span<const Json> rows, Size size, const LegendKeys& legend, JsonFaults& faults)
{
    if (std::ssize(rows) > size.y)
        faults.reject(rows[size.y], fmt::format("there are more than the {} rows that fit the room", size.y));
    if (faults.any())
        return {};
    std::vector<std::string> causes(rows.size());
    Grid<Cell> grid = Grid<Cell>::fromRowsInParallel({size.x, rows.size()}, [&](int y, std::span<Cell> row) {
        const bool inPlace = rows[y].kind() == Json::Kind::Number && rows[y].text().empty();
        const std::string_view rest = inPlace ? faults.text().substr(rows[y].offset() + 1) : "";
        if (!rows[y].isString() && !inPlace)
            causes[y] = fmt::format("row {} must be text, in double quotes", y);
        else if (const Result<> read = readRow(inPlace ? rest.substr(0, rest.find('"')) : rows[y].text(), legend, row);
                 !read)
            causes[y] = fmt::format("row {}: {}", y, read.error().cause);
    });
    if (const auto first = std::ranges::find_if_not(causes, &std::string::empty); first != causes.end())
        faults.reject(rows[first - causes.begin()], *first);
    return grid;
}

Result<Json> parseLeavingRows(std::string_view text)
{
    JsonScanner scanner(text);
    Json file = readHolder(scanner, text, true);
    RW_CHECK(scanner.finish());
    return file;
}

template Json writeRows(const Grid<TileCell>&, Size, const Letters&);
template Json writeRows(const Grid<std::uint16_t>&, Size, const Letters&);
template Grid<TileCell> readRows(std::span<const Json>, Size, const LegendKeys&, JsonFaults&);
template Grid<std::uint16_t> readRows(std::span<const Json>, Size, const LegendKeys&, JsonFaults&);

} // namespace rw
