#pragma once

#include "editor/api/editor_context.h"
#include "editor/features/tables/registry_model.h"
#include "editor/features/tables/spawn_overrides.h"

namespace rw::editor {

class TablePage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::RegistryModel* registry READ registry CONSTANT)

public:
    TablePage(EditorContext& editor, const std::string& name);

    RegistryModel model;

    RegistryModel* registry() { return &model; }
    EditorContext& editor() const { return m_editor; }
    std::string name() const override { return model.name(); }
    QString title() const override;
    QString hint() const override;
    void addFields(Form& form) override;
    std::optional<std::pair<std::string, std::size_t>> currentRow() const override;

    /// The spawns that do not take all of that row's values. Only the rows of ActorStats have any.
    std::span<const SpawnOverride> overridesOf(std::size_t row) const;

private:
    void prepare() override;

    Project m_searched;
    std::map<std::string, std::vector<SpawnOverride>> m_overrides;
};

} // namespace rw::editor
