#include "core/check/biome_faults.h"
#include "core/edit/references.h"
#include "core/registry/game_tables.h"
#include "editor/pages/biome_preview.h"
#include "editor/pages/page.h"
#include "editor/pages/pages.h"
#include "editor/shell/workspace.h"

namespace rw::editor {
namespace {

class BiomePage : public Page {
public:
    BiomePage(Workspace& app, std::string id) : Page(app), m_id(std::move(id))
    {
        m_preview.biomeSeed.level = "level";
        for (const auto& [name, room] : project().rooms)
            m_preview.biomeSeed = room->biome == m_id ? BiomeSeed::of(*room) : m_preview.biomeSeed;
    }

    std::string key() const override { return "biome " + m_id; }
    QString title() const override { return find() ? toQt(m_id) : QString(); }
    QString icon() const override { return "biome"; }
    QString hint() const override
    {
        return "Drag the preview to pan, and scroll to zoom  ·  Give a room this biome in its inspector";
    }

    std::vector<Row> buttons() override
    {
        const auto adding = [this](const char* caption, const char* list, std::size_t index) {
            return button(caption, [this, caption, entry = BiomeEntry{m_id, list, index}] {
                apply(caption, insertBiomeEntry(project(), entry, unusedType()));
            });
        };
        std::vector<Row> rows{adding("Add a Cluster", "clusters", find()->clusters.size()),
                              adding("Add a Scatter", "scatter", find()->scatter.size())};
        for (const auto& [caption, pass] : {std::pair("Show Clusters", &BiomeSeed::clusters),
                                            {"Show Scatter", &BiomeSeed::scatter},
                                            {"Show Variants", &BiomeSeed::variants}}) {
            bool& on = m_preview.biomeSeed.*pass;
            rows.push_back(button(caption, [&on] { on = !on; }));
            rows.back().look.selected = on;
        }
        rows.push_back(button("Delete", [this] {
            const std::vector<std::size_t> row{find()->row};
            m_app.messages.confirmIfUsed("Delete biome " + m_id, textsOf(usesOfRows(project(), biomeTable, row)), "",
                                         [&app = m_app, row, id = m_id] {
                                             app.document.apply("Delete biome " + id,
                                                                deleteRows(app.document.committed(), biomeTable, row));
                                         });
        }));
        return rows;
    }

    void layOut(Sheet& sheet) override
    {
        constexpr double lineHeight = 26;
        const Biome biome = *find();
        const std::vector<BiomeFault> faults = biomeFaults(biome, knownTypes(project()), m_preview.biomeSeed.noise);
        const bool classic = m_preview.biomeSeed.noise == Noise::Classic;
        m_preview.layOut(sheet, biome, project(),
                         sheet.space().y - (classic ? 56 : 0)
                             - (lineHeight + Sheet::gap)
                                   * static_cast<double>(std::min<std::size_t>(faults.size(), 3)));
        for (const BiomeFault& fault : faults) {
            sheet.newLine();
            sheet.add("fault", {sheet.space().x - 120, lineHeight},
                      [words = toQt(fault.message)](const Easel& easel, const Box& box) {
                          easel.drawIcon({box.x, box.y + 5, 16, 16}, "warning", easel.danger);
                          easel.drawText({box.x + 22, box.y, box.width - 22, box.height}, words, easel.text,
                                         Qt::AlignLeft);
                      });
            if (fault.fix)
                sheet.addButton("fix", toQt(fault.remedy), {110, lineHeight}, [this, fault] {
                    IdSource ids = IdSource::random();
                    apply("Mend " + m_id, fault.fix(project(), ids));
                });
        }
        if (classic)
            sheet.note("Classic noise has the library's flaws. Clusters are the same in every level, and level ids of "
                       "one length scatter alike. "
                       "All scatter shares one roll, in whole per cents. Only _v5 to _v8 are used, and with 2, 3 or 4 "
                       "of them some never are.");
    }

    void addFields(Form& form) override
    {
        const Biome biome = *find();
        const KnownTypes known = knownTypes(project());
        QStringList types;
        for (const std::string& type : known)
            types.append(toQt(type));
        const auto cell = [id = m_id](const char* column) {
            return [id, column](const Project& before, const std::string& value) {
                return setBiomeCell(before, id, column, value);
            };
        };
        form.heading("Biome");
        form.text("Name", m_id, "Rename " + m_id, cell("id"));
        form.text("Mode", biome.structured ? "structured" : "organic", step("mode"), cell("generationMode"),
                  {"organic", "structured"});
        form.name("Base", biome.base, {known.begin(), known.end()}, step("base"), cell("base"));
        for (std::size_t index = 0; index < biome.clusters.size(); ++index) {
            const Cluster& cluster = biome.clusters[index];
            const BiomeEntry entry{m_id, "clusters", index};
            addEntry(form, "Cluster", entry, biome.clusters.size(), cluster.type, types);
            form.slider("Size", cluster.size, {1, 40, 0.5}, step("size of a cluster"), inEntry(entry, "size"));
            form.slider("Threshold", cluster.threshold, {0, 1, 0.01}, step("threshold of a cluster"),
                        inEntry(entry, "threshold"));
            form.option("Show its field", m_preview.field == index,
                        [this, index](bool on) { m_preview.field = on ? std::optional(index) : std::nullopt; });
        }
        for (std::size_t index = 0; index < biome.scatter.size(); ++index) {
            const BiomeEntry entry{m_id, "scatter", index};
            addEntry(form, "Scatter", entry, biome.scatter.size(), biome.scatter[index].type, types);
            form.slider("Chance", biome.scatter[index].probability, {0, 0.4, 0.005}, step("chance of a scatter"),
                        inEntry(entry, "probability"));
        }
        BiomeSeed& biomeSeed = m_preview.biomeSeed;
        form.heading("Preview");
        form.choice("Noise", noiseWords, biomeSeed.noise, "", keeping(biomeSeed.noise));
        if (biomeSeed.noise == Noise::Classic)
            form.text("Level id", biomeSeed.level, "", keeping(biomeSeed.level));
        else
            form.integer("Seed", biomeSeed.seed, "", keeping(biomeSeed.seed));
    }

private:
    /// If its id has gone and no row has, it was renamed.
    std::optional<Biome> find() const
    {
        const Registry* biomes = project().registry(biomeTable);
        std::optional<Biome> biome = findBiome(project(), m_id);
        if (!biome && biomes && m_place.second == biomes->table.rows.size() && m_place.first < m_place.second)
            biome = readBiome(biomes->table, m_place.first);
        if (biome)
            std::tie(m_id, m_place) = std::pair(biome->id, std::pair(biome->row, biomes->table.rows.size()));
        return biome;
    }

    std::string step(const char* part = "rules") const { return fmt::format("Change the {} in {}", part, m_id); }

    std::string unusedType() const
    {
        const Biome biome = *find();
        const TerrainTypes& types = m_app.document.resolver().terrainTypes();
        for (const char* type : {"tree", "water", "flowers", "path"}) {
            if (types.contains(type)
                && std::ranges::count(biome.clusters, type, &Cluster::type)
                           + std::ranges::count(biome.scatter, type, &Scatter::type)
                       == 0)
                return type;
        }
        return types.all().back().key;
    }

    static Form::Edit<double> inEntry(const BiomeEntry& entry, const char* key)
    {
        return [entry, key](const Project& before, double value) { return setInBiomeEntry(before, entry, key, value); };
    }

    void addEntry(Form& form, const char* title, const BiomeEntry& entry, std::size_t count, const std::string& type,
                  const QStringList& types) const
    {
        form.heading(QString("%1 %2").arg(title).arg(entry.index + 1));
        for (const std::size_t to : {entry.index - 1, entry.index + 1}) {
            if (to < count)
                form.addIcon(
                    to < entry.index ? "up" : "down",
                    form.applying(
                        step(), [entry, to](const Project& before) { return moveBiomeEntry(before, entry, to); }));
        }
        form.addIcon("close",
                     form.applying(step(), [entry](const Project& before) { return removeBiomeEntry(before, entry); }));
        form.text(
            "Type", type, step(),
            [entry](const Project& before, const std::string& chosen) {
                return setInBiomeEntry(before, entry, "type", chosen);
            },
            types);
    }

    mutable std::string m_id;
    mutable std::pair<std::size_t, std::size_t> m_place; ///< Its row, and how many there were.
    BiomePreview m_preview;
};

} // namespace

std::shared_ptr<Page> makeBiomePage(Workspace& app, const std::string& biome)
{
    return std::make_shared<BiomePage>(app, biome);
}

} // namespace rw::editor
