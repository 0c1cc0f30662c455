#pragma once

#include "core/model/project.h"

/// What refers to the rows of registries: other rows, by `_fk` or either style of 105, and the editor's own uses.
namespace rw {

/// The column that the manifest or the file says names a row.
std::optional<std::size_t> declaredKeyOf(const Project& project, const std::string& table);
/// That, or else the first.
std::size_t keyColumnOf(const Project& project, const std::string& table);

/// A column whose cells name rows of a table.
struct Reference {
    enum class OnDelete { Unsaid, Restrict, Cascade, SetNull };

    std::string table;
    std::size_t column = 0;
    std::string target;
    std::optional<std::size_t> targetColumn; ///< With none, the undeclared record id.
    OnDelete onDelete = OnDelete::Unsaid;

    /// What a cell holds to name that row of the target.
    Json keyOf(const Project& project, std::size_t row) const;
    std::optional<std::size_t> rowOf(const Project& project, const Json& key) const;
};

/// Nothing if the column is no reference, or its target is not there.
std::optional<Reference> referenceOf(const Project& project, const std::string& table, std::size_t column);
std::vector<Reference> allReferences(const Project& project);

struct Use {
    std::string text;  ///< "row 3 of Actors", "room 'hall'".
    std::string table; ///< If it is a cell,
    std::size_t row = 0;
    std::size_t column = 0;
    std::string room; ///< or if it is in a room.
    Reference::OnDelete onDelete = Reference::OnDelete::Unsaid;
};

/// With what deleting would do to each.
std::vector<std::string> textsOf(const std::vector<Use>& uses);
std::vector<Use> usesInTables(const Project& project, const std::string& table, const std::vector<std::size_t>& rows);
/// Those, and the editor's own.
std::vector<Use> usesOfRows(const Project& project, const std::string& table, const std::vector<std::size_t>& rows);

/// Sets a cell. If it is a key that only this row has, everything that used the old one follows.
Result<Project> setCellAndUses(const Project& project, const std::string& table, std::size_t row, std::size_t column,
                               const Json& value);
/// Follows the rules of the references to them: refuses, deletes those rows too, or sets their cells to null. Uses with
/// no rule are left, as problems.
Result<Project> deleteRows(const Project& project, const std::string& table, const std::vector<std::size_t>& rows);

/// The rows that another version of a table does not have.
std::vector<std::size_t> rowsLostIn(const Project& project, const std::string& table, const Table& replacement);
/// Puts that version in its place, and follows the rules of the references to those rows.
Result<Project> replaceRows(const Project& project, const std::string& table, const Table& replacement);

/// Rewrites what the editor itself calls by a key of a registry: terrain, actors, items, biomes and fields of classes.
Project withEditorUsesRenamed(const Project& project, const std::string& table, const std::string& key,
                              const std::string& newKey);

} // namespace rw
