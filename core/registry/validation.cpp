#include "core/registry/validation.h"

#include "core/base/text.h"
#include "core/json/json_scanner.h"
#include "core/registry/bejson.h"

#include <map>
#include <set>
#include <unordered_set>

namespace rw {
namespace {

constexpr Finding::Severity error = Finding::Severity::Error;
constexpr Finding::Severity warning = Finding::Severity::Warning;

bool isUuid4(std::string_view id)
{
    constexpr std::string_view form = "xxxxxxxx-xxxx-4xxx-yxxx-xxxxxxxxxxxx";
    return std::ranges::equal(id, form, [](char given, char wanted) {
        return std::string_view(wanted == 'x'   ? "0123456789abcdef"
                                : wanted == 'y' ? "89ab"
                                                : "")
                       .find(given)
                   != std::string_view::npos
               || (given == wanted && wanted != 'x' && wanted != 'y');
    });
}

std::string briefly(const Json& value)
{
    return value.isArray()            ? "a list"
           : value.isObject()         ? "an object"
           : value.text().size() > 40 ? "a long text"
                                      : toText(value);
}

class Validator {
public:
    explicit Validator(const Table& table) : m_table(table), m_frame(*table.frame) {}

    Findings run()
    {
        if (m_frame.version.empty())
            note(warning, 2,
                 "this is a loose form, without BEJSON's mandatory keys; 'registry normalize' makes it standard");
        else
            checkHeader();
        if (m_frame.before.starts_with(byteOrderMark))
            note(warning, 1,
                 "the file starts with a byte-order mark, which the format's own readers refuse; 'registry normalize' "
                 "removes it");
        checkFields();
        m_line = 1 + static_cast<int>(std::ranges::count(m_frame.before, '\n'));
        m_row = 0;
        for (const Shared<std::string>& row : m_table.rows) {
            checkRow(*row);
            m_line += static_cast<int>(std::ranges::count(*row, '\n'));
            ++*m_row;
        }
        return std::move(m_findings);
    }

private:
    void note(Finding::Severity severity, int code, std::string cause, const std::string& column = {}, int line = 0)
    {
        m_findings.push_back({severity, code, std::move(cause), m_row, column, {}, line});
    }

    void checkHeader()
    {
        const Json& header = m_frame.header;
        if (header["Format_Creator"] != Json(formatCreator))
            note(warning, header.find("Format_Creator") ? 3 : 2,
                 fmt::format("'Format_Creator' should be \"{}\", whoever wrote the file", formatCreator));
        if (!header["Format_Version"].isString())
            note(error, 4, "'Format_Version' must be a string");
        for (const std::string& key : header.keys()) {
            if (key.starts_with('_'))
                note(m_frame.version.ends_with('a') ? warning : error, 10,
                     fmt::format("the key '{}' is for use in memory, and should not be saved", key));
            else if (!isBuiltInKey(key) && !m_frame.version.ends_with('a') && !m_frame.declaresIds())
                note(error, 10,
                     fmt::format("version {} allows no header of its own, such as '{}'", m_frame.version, key));
        }
        const std::size_t types = m_frame.recordTypes.size();
        if (!header.find("Records_Type"))
            note(error, 2, "'Records_Type' is missing");
        else if (m_frame.hasRecordTypes() ? types < 2 : types != 1)
            note(error, 5,
                 fmt::format("version {} needs {}, and has {}", m_frame.version,
                             m_frame.hasRecordTypes() ? "two or more record types" : "one record type", types));
        if (m_frame.hasRecordTypes()
            && (m_frame.columns.empty() || m_frame.columns[0].name != recordTypeKey
                || m_frame.columns[0].type != "string"))
            note(error, 11, fmt::format("the first field must be '{}', of the type string", recordTypeKey));
    }

    void checkFields()
    {
        std::map<std::string, std::string> owners;
        std::set<std::string> ids;
        for (const Column& column : m_frame.columns) {
            const auto report = [&](Finding::Severity severity, int code, std::string cause) {
                note(severity, code, std::move(cause), column.name);
            };
            if (const auto [other, isNew] = owners.emplace(column.name, column.owner()); !isNew || column.name.empty())
                report(other->second == column.owner() ? error : warning, 6,
                       column.name.empty() ? "a field has no name" : "two fields have this name");
            if (std::ranges::count(columnTypes, column.type) == 0 && !m_frame.version.empty())
                report(column.type.empty() ? error : warning, 6,
                       fmt::format("'{}' is not one of the six types, so its cells are not checked", column.type));
            if (m_frame.version.ends_with('a') && (column.type == "array" || column.type == "object"))
                report(error, 6,
                       fmt::format("version {} allows no column of the type {}", m_frame.version, column.type));
            if (m_frame.hasRecordTypes() && &column != m_frame.columns.data()
                && std::ranges::count(m_frame.recordTypes, column.owner()) == 0)
                report(warning, 11,
                       column.owner().empty() ? "it has no owner, and is taken as shared"
                                              : fmt::format("its owner '{}' is not a record type", column.owner()));
            if (const Json& id = column.field["field_uuid"];
                m_frame.idCell && (!id.isString() || id.text().empty() || !ids.insert(id.text()).second))
                report(error, 6, "it needs a 'field_uuid' of its own");
            if (const Json* rule = column.field.find("fk_on_delete");
                rule && *rule != "restrict" && *rule != "cascade" && *rule != "null")
                report(error, 47, R"('fk_on_delete' must be "restrict", "cascade" or "null")");
        }
    }

    void checkRow(const std::string& text)
    {
        const Json row = JsonScanner(text).read();
        const std::span<const Json> cells = row.items();
        const auto lineOf = [&](const Json& value) {
            return m_line
                   + static_cast<int>(std::ranges::count(std::string_view(text).substr(0, value.offset()), '\n'));
        };
        if (cells.size() != m_frame.rowLength())
            note(error, 9, fmt::format("it has {}, and needs {}", countOf(cells.size(), "cell"), m_frame.rowLength()),
                 {}, lineOf(row));
        if (m_frame.idCell && *m_frame.idCell < cells.size()) {
            const Json& id = cells[*m_frame.idCell];
            if (!id.isString() || id.text().empty() || !m_ids.insert(id.text()).second)
                note(error, 7, "it needs a record id of its own", {}, lineOf(id));
            else if (!isUuid4(id.text()))
                note(warning, 7, "its record id is not a lower-case version 4 UUID", {}, lineOf(id));
        }
        if (m_frame.hasRecordTypes() && !cells.empty() && std::ranges::count(m_frame.recordTypes, cells[0].text()) == 0)
            note(error, 11, fmt::format("{} is not one of the record types", briefly(cells[0])),
                 std::string(recordTypeKey), lineOf(cells[0]));
        for (std::size_t index = 0; index < m_frame.columns.size() && m_frame.cellOf(index) < cells.size(); ++index) {
            // The standard has dropped `required` and `enum`, but the game that declares its ids enforces them.
            const Column& column = m_frame.columns[index];
            const Json& value = cells[m_frame.cellOf(index)];
            if (std::string fault = faultOfCell(column, value); !fault.empty())
                note(m_frame.declaresIds() || !faultOfCell({column.name, column.type}, value).empty() ? error : warning,
                     8, std::move(fault), column.name, lineOf(value));
            else if (column.type == "integer" && value.text().find_first_of(".eE") != std::string::npos)
                note(warning, 8,
                     fmt::format("{} is whole, but the format's own readers take it for a fraction; 'registry "
                                 "normalize' respells it",
                                 value.text()),
                     column.name, lineOf(value));
        }
    }

    const Table& m_table;
    const TableFrame& m_frame;
    Findings m_findings;
    std::optional<std::size_t> m_row;
    int m_line = 0;
    std::unordered_set<std::string> m_ids;
};

} // namespace

std::string Finding::text() const
{
    std::string place = row ? fmt::format("row {}", *row) : "";
    if (!column.empty())
        place += fmt::format("{}column '{}'", row ? ", " : "", column);
    const std::string source = line > 0 ? fmt::format("{}{}{}", file, file.empty() ? "" : ":", line) : file;
    return fmt::format("{}{}{}{}{}{}", source, source.empty() ? "" : ": ", place, place.empty() ? "" : ": ", cause,
                       code > 0 ? fmt::format(" (code {})", code) : "");
}

std::string faultOfCell(const Column& column, const Json& value)
{
    if (value.isNull())
        return column.field["required"].isTrue() ? "a value is required" : "";
    const std::string& type = column.type;
    const bool fits = type == "string"    ? value.isString()
                      : type == "integer" ? value.number() && std::trunc(*value.number()) == *value.number()
                      : type == "number"  ? value.kind() == Json::Kind::Number
                      : type == "boolean" ? value.kind() == Json::Kind::Boolean
                      : type == "array"   ? value.isArray()
                                          : type != "object" || value.isObject();
    if (!fits)
        return fmt::format("{} is not of the type {}", briefly(value), type);
    const Json& options = column.field["enum"];
    if (options.isArray() && !options.empty() && std::ranges::count(options.items(), value) == 0)
        return fmt::format("{} is not one of {}", briefly(value), toText(options));
    return {};
}

Findings validateTable(const Table& table)
{
    return Validator(table).run();
}

Findings validateText(std::string_view text)
{
    const Result<Table> table = readBejson(text);
    if (table)
        return validateTable(*table);
    const Result<Json> json = parseJson(text);
    const auto lacks = [&](const char* key) { return !json->find(key); };
    const int code = !json                                                                              ? 1
                     : lacks("Format") || lacks("Format_Version") || lacks("Fields") || lacks("Values") ? 2
                     : (*json)["Format"] != "BEJSON"                                                    ? 3
                     : std::ranges::count(bejsonVersions, (*json)["Format_Version"].text()) == 0        ? 4
                     : !(*json)["Records_Type"].isArray()                                               ? 5
                     : table.error().cause.starts_with("row") || !(*json)["Values"].isArray()           ? 7
                                                                                                        : 6;
    return {{.code = code, .cause = table.error().cause, .line = table.error().line}};
}

} // namespace rw
