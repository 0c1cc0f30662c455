#include "core/registry/bejson.h"

#include "core/base/text.h"
#include "core/json/json_fields.h"
#include "core/json/json_scanner.h"

namespace rw {
namespace {

/// A file cut into its header keys and the text of its rows.
struct Pieces {
    Json header = Json::object();
    std::vector<Shared<std::string>> rows;
    std::size_t rowsStart = 0; ///< 0 until "Values" is found.
    std::size_t rowsEnd = 0;
    /// How many rows have each number of cells.
    std::vector<std::size_t> rowsOfLength;
};

void cutRows(std::string_view text, JsonScanner& scanner, Pieces& pieces)
{
    if (pieces.rowsStart != 0)
        return scanner.reject("'Values' is given twice");
    if (!scanner.enter('['))
        return scanner.reject("'Values' must be a list of rows");
    std::size_t start = pieces.rowsStart = pieces.rowsEnd = scanner.offset();
    for (bool first = true; scanner.nextItem(); first = false) {
        if (!first) {
            pieces.rows.emplace_back(std::string(text.substr(start, scanner.offset() - 1 - start)));
            start = scanner.offset();
        }
        if (!scanner.enter('[')) {
            scanner.skip();
            return scanner.reject(fmt::format("row {} must be a list of cells", pieces.rows.size()));
        }
        std::size_t length = 0;
        for (; scanner.nextItem(); ++length)
            scanner.skip();
        pieces.rowsOfLength.resize(std::max(pieces.rowsOfLength.size(), length + 1));
        ++pieces.rowsOfLength[length];
        pieces.rowsEnd = scanner.offset();
    }
    if (pieces.rowsEnd > start)
        pieces.rows.emplace_back(std::string(text.substr(start, pieces.rowsEnd - start)));
}

Result<Pieces> cut(std::string_view text)
{
    Pieces pieces;
    JsonScanner scanner(text);
    if (!scanner.enter('{'))
        scanner.reject("this is not a BEJSON file, which is one JSON object");
    for (std::string key; scanner.nextKey(key);) {
        if (key == "Values" || (key == "values" && !pieces.header.find("Fields") && pieces.rowsStart == 0))
            cutRows(text, scanner, pieces);
        else
            pieces.header.add(key, scanner.read());
    }
    RW_CHECK(scanner.finish());
    return pieces;
}

/// Standard 105 has one more cell than columns. Reading the game dialect that way would shift every column.
bool hasUndeclaredIds(const Pieces& pieces, std::span<const Json> fields)
{
    const auto rowsWith = [&](std::size_t cells) {
        return cells < pieces.rowsOfLength.size() ? pieces.rowsOfLength[cells] : 0;
    };
    const bool looksStandard =
        !fields.empty() && fields[0].find("field_uuid") && !fields[0]["name"].text().ends_with("uuid");
    if (looksStandard && rowsWith(fields.size() + 1) > 0)
        return true;
    if (rowsWith(fields.size() + 1) != rowsWith(fields.size()))
        return rowsWith(fields.size() + 1) > rowsWith(fields.size());
    return !fields.empty() && fields[0].find("field_uuid") && fields[0]["name"].text() != "record_uuid";
}

} // namespace

bool isBuiltInKey(std::string_view key)
{
    constexpr std::string_view keys[] = {"Format", "Format_Version", "Format_Creator",  "Records_Type",
                                         "Fields", "Values",         "Parent_Hierarchy"};
    return std::ranges::count(keys, key) > 0;
}

Result<Table> readBejson(std::string_view text)
{
    RW_TRY(Pieces pieces, cut(text));
    const bool loose = !pieces.header.find("Fields") && pieces.rowsStart != 0
                       && (pieces.header["fields"].isArray() || pieces.header["header"]["fields"].isArray());
    if (!loose && pieces.header["Format"].text() != "BEJSON")
        return fail(R"(this is not a BEJSON file: it lacks "Format": "BEJSON")");
    if (pieces.rowsStart == 0)
        return fail("'Values' is missing");

    JsonFaults faults(text);
    JsonFields header(pieces.header, faults);
    TableFrame frame{.before = std::string(text.substr(0, pieces.rowsStart)),
                     .after = std::string(text.substr(pieces.rowsEnd)),
                     .version = loose ? "" : header.take("Format_Version").text()};
    if (!loose && std::ranges::count(bejsonVersions, frame.version) == 0)
        header.reject("Format_Version", "must be 104, 104a, 104db, 105, 105a or 105db");
    for (const Json& type : header.list("Records_Type"))
        frame.recordTypes.push_back(type.text());
    if (!loose && !header.has("Fields"))
        header.reject("Fields", "is missing");
    for (const Json& field : header.list("Fields"))
        JsonFields(field, faults).text("name");
    RW_TRY(frame.header, parseJson(frame.before + frame.after));
    for (const Json& field : frame.fields().items())
        frame.columns.push_back({field.isString() ? field.text() : field["name"].text(), field["type"].text(), field});
    if (frame.version.starts_with("105") && hasUndeclaredIds(pieces, frame.fields().items()))
        frame.idCell = frame.version == "105db" ? 1 : 0;
    return faults.orValue(Table{std::move(frame), PersistentList(std::move(pieces.rows))});
}

Table newTable(const TableDraft& draft)
{
    Json fields = Json::array(Json::Layout::Block);
    for (const Column& column : draft.columns)
        fields.push(Json::object().add("name", column.name).add("type", column.type).addMissing(column.field));
    Json values = Json::array(Json::Layout::Block);
    for (const std::vector<Json>& cells : draft.rows) {
        Json row = Json::array();
        for (std::size_t column = 0; column < draft.columns.size(); ++column)
            row.push(column < cells.size() ? cells[column] : Json());
        values.push(std::move(row));
    }
    Json file = Json::object(Json::Layout::Block);
    file.add("Format", "BEJSON").add("Format_Version", draft.version).add("Format_Creator", formatCreator);
    file.addMissing(draft.headers).add("Records_Type", Json::array().push(draft.recordType));
    file.add("Fields", std::move(fields)).add("Values", std::move(values));
    return readBejson(toFileText(file)).value();
}

Json tableAsJson(const Table& table)
{
    Json columns = Json::array();
    for (const Column& column : table.columns())
        columns.push(column.name);
    Json rows = Json::array(Json::Layout::Block);
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        Json cells = Json::array();
        for (Json& cell : table.cells(row))
            cells.push(std::move(cell));
        rows.push(std::move(cells));
    }
    return Json::object(Json::Layout::Block).add("columns", std::move(columns)).add("rows", std::move(rows));
}

} // namespace rw
