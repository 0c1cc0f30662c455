#include "core/base/decoding.h"
#include "core/base/text.h"
#include "core/check/problems.h"
#include "core/database/database.h"
#include "core/edit/references.h"
#include "core/registry/bejson.h"
#include "core/registry/manifest.h"

#include <set>

namespace rw {
namespace {

constexpr Finding::Severity error = Finding::Severity::Error;
constexpr Finding::Severity warning = Finding::Severity::Warning;

class DatabaseValidator {
public:
    explicit DatabaseValidator(const DatabaseFiles& files) : m_files(files) {}

    Findings run()
    {
        m_project.manifest = check(m_files.manifest);
        if (!m_project.manifest)
            return std::move(m_findings);
        const Table& manifest = *m_project.manifest;
        const Result<ManifestColumns> columns = manifestColumns(manifest);
        if (!columns) {
            note(m_files.manifest, {error, 40, columns.error().cause});
            return std::move(m_findings);
        }
        m_standard = !columns->inSubfolder;
        checkManifest(*columns);
        const std::vector<ManifestEntry> entries = manifestEntries(manifest).value();
        for (const ManifestEntry& entry : entries)
            checkEntry(entry);
        for (const std::string& file : m_files.unlisted(manifest))
            note(file, {warning, 0, "the manifest does not list this file"});
        checkReferences();
        return std::move(m_findings);
    }

private:
    void note(const std::string& file, Finding finding)
    {
        finding.file = (m_files.root / file).lexically_normal().string();
        m_findings.push_back(std::move(finding));
    }

    std::optional<Table> check(const std::string& file)
    {
        const Result<std::string> text = m_files.read(file).map(decodeText);
        const Result<Table> table = text ? readBejson(*text) : fail("");
        for (Finding& finding : table  ? validateTable(*table)
                                : text ? validateText(*text)
                                       : Findings{{error, 33, text.error().cause}})
            note(file, std::move(finding));
        return table ? std::optional(*table) : std::nullopt;
    }

    void checkManifest(const ManifestColumns& columns)
    {
        const Table& manifest = *m_project.manifest;
        const TableFrame& frame = *manifest.frame;
        if (m_standard && (frame.version != "104a" || frame.recordTypes != std::vector<std::string>{"mfdb"}))
            note(m_files.manifest, {frame.version == "105a" ? warning : error, 32,
                                    "a manifest must be of version 104a, with the record type 'mfdb'"});
        if (const Json& role = frame.header["Network_Role"];
            !role.isNull() && role != "Master" && role != "Slave" && role != "Standalone")
            note(m_files.manifest, {error, 30, "'Network_Role' must be Master, Slave or Standalone"});
        for (const std::size_t column : {columns.name, columns.file}) {
            std::set<std::string> seen;
            for (std::size_t row = 0; row < manifest.rows.size(); ++row) {
                const std::string value = manifest.cell(row, column).text();
                if (value.empty() || !seen.insert(value).second)
                    note(m_files.manifest,
                         {error, value.empty() ? 41 : 35,
                          value.empty() ? "a value is required" : fmt::format("'{}' is listed twice", value), row,
                          manifest.columns()[column].name});
            }
        }
    }

    void checkEntry(const ManifestEntry& entry)
    {
        const std::optional<std::string> path = m_files.follow(*m_project.manifest, entry.file);
        const std::optional<std::string> file = path ? m_files.find(*path) : std::nullopt;
        if (!file)
            return note(m_files.manifest,
                        {error, 33,
                         fmt::format("'{}' is {}", entry.file, path ? "missing" : "outside the database's folder"),
                         entry.row, "file_path"});
        if (!m_files.holdsTable(*file))
            return note(m_files.manifest,
                        {warning, 31, fmt::format("'{}' is not BEJSON, and is passed over", entry.file), entry.row,
                         "file_path"});
        const std::optional<Table> table = check(*file);
        if (!table)
            return;
        m_project.registries = m_project.registries.with(entry.name, Registry{*file, *table});
        const TableFrame& frame = *table->frame;
        if (m_standard && frame.version != "104" && frame.version != "105")
            note(*file, {error, 31, "a table of an MFDB must be of version 104 or 105"});
        if (m_standard && frame.recordTypes != std::vector{entry.name})
            note(*file, {warning, 34, fmt::format("its record type should be '{}', as in the manifest", entry.name)});
        const std::string& parent = frame.header["Parent_Hierarchy"].text();
        const std::string reached = (Path(*file).parent_path() / parent).lexically_normal().generic_string();
        const bool leadsHome = reached == m_files.manifest
                               || (!m_standard && Path(reached).filename() == Path(m_files.manifest).filename());
        if (parent.empty())
            note(*file, {m_standard ? error : warning, 36, "it has no 'Parent_Hierarchy'"});
        else if (!leadsHome)
            note(*file, {warning, m_files.find(reached) ? 38 : 37,
                         fmt::format("'Parent_Hierarchy' does not lead to the manifest from this file's folder")});
        if (const Json count = m_project.manifest->record(entry.row)["record_count"];
            !count.isNull() && count.integer() != table->rows.size())
            note(m_files.manifest,
                 {warning, 0,
                  fmt::format("'{}' has {}, not {}", entry.name, countOf(table->rows.size(), "row"), toText(count)),
                  entry.row, "record_count"});
    }

    void checkReferences()
    {
        for (const auto& [name, registry] : m_project.registries) {
            for (std::size_t index = 0; index < registry->table.columns().size(); ++index) {
                const Column& column = registry->table.columns()[index];
                const bool declared = column.field.find("fk_target_entity") || column.field.find("foreign_key");
                if ((declared || column.name.ends_with("_fk")) && !referenceOf(m_project, name, index))
                    note(registry->file, {declared && m_standard ? error : warning,
                                          43,
                                          "the table that it refers to is not in the database",
                                          {},
                                          column.name});
            }
        }
        const bool enforced = m_project.manifest->frame->header["Ref_Integrity"].isString()
                              && m_project.manifest->frame->header["Ref_Integrity"].text() == "true";
        for (const DanglingCell& cell : danglingCells(m_project)) {
            const Registry& registry = *m_project.registry(cell.table);
            note(registry.file,
                 {enforced ? error : warning, 39, cell.cause, cell.row, registry.table.columns()[cell.column].name});
        }
    }

    const DatabaseFiles& m_files;
    Project m_project;
    bool m_standard = true;
    Findings m_findings;
};

} // namespace

Findings validateDatabase(const Path& path)
{
    const Result<std::optional<DatabaseFiles>> files = openDatabase(path);
    if (!files)
        return {{.code = isFolder(path) ? 30
                         : isFile(path) ? 42
                                        : 0,
                 .cause = files.error().cause,
                 .file = path.string(),
                 .line = files.error().line}};
    if (*files)
        return DatabaseValidator(**files).run();
    Findings findings = validateText(decodeText(readFile(path).value_or("")));
    for (Finding& finding : findings)
        finding.file = path.string();
    return findings;
}

} // namespace rw
