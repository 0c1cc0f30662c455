#pragma once

#include "core/edit/biome_edits.h"
#include "editor/api/editor_context.h"
#include "editor/features/terrain/biome_preview.h"
#include "editor/ui/tr.h"

namespace rw::editor {

class BiomePage : public rw::editor::TabPage {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made in C++")
    Q_PROPERTY(rw::editor::BiomePreview* preview READ preview CONSTANT)
    Q_PROPERTY(rw::editor::RowModel* faults MEMBER m_faults CONSTANT)
    Q_PROPERTY(QString note READ note NOTIFY changed)

public:
    BiomePage(EditorContext& editor, std::string id);
    BiomePreview* preview() { return &m_preview; }
    std::string name() const override { return m_id; }
    QString title() const override { return find() ? toQt(m_id) : QString(); }

    QString hint() const override;
    std::vector<Row> buttons() override;
    QString note() const;
    void addFields(Form& form) override;

private:
    void prepare() override { m_preview.show(*find(), project()); }

    std::vector<Row> faultRows();

    /// If its id has gone and no row has, it was renamed.
    std::optional<Biome> find() const;

    QString step() const;
    std::string unusedType() const;
    static Form::Edit<double> inEntry(const BiomeEntry& entry, const char* key);
    void addEntry(Form& form, const Phrase& title, const BiomeEntry& entry, std::size_t count, const std::string& type,
                  const QStringList& types) const;
    mutable std::string m_id;
    mutable std::pair<std::size_t, std::size_t> m_place; ///< Its row, and how many there were.
    BiomePreview m_preview;
    RowModel* m_faults = newRows([this] { return faultRows(); });
};

} // namespace rw::editor
