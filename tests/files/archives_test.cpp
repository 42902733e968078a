// Workbooks and archives in, and marks and clips out, through the commands and the studio.
#include <gif_lib.h>
#include <gmock/gmock.h>

#include <cmath>

#include "analysis/analysis.hpp"
#include "codecs/text_files.hpp"
#include "codecs/zip.hpp"
#include "lab/answer_code.hpp"
#include "render/frame.hpp"
#include "scene/limits.hpp"
#include "studio/file_actions.hpp"
#include "studio/studio.hpp"
#include "support/program.hpp"
#include "workspace/playback.hpp"

namespace freebody::test {
namespace {

using testing::HasSubstr;

/// Its second sheet has x = 3 t, with a gap, a formula and a date. Day 46085 is 4 March 2026.
std::string workbook() {
    return zipped(
        {{"xl/workbook.xml",
          R"(<x:workbook><x:sheets><x:sheet name="Notes" r:id="a"/><x:sheet name="Cart &amp; fan" r:id="b"/></x:sheets></x:workbook>)"},
         {"xl/_rels/workbook.xml.rels",
          R"(<Relationships><Relationship Id="b" Target="/xl/two.xml"/><Relationship Id="a" Target="one.xml"/></Relationships>)"},
         {"xl/sharedStrings.xml",
          R"-(<sst><si><t>when</t></si><si><r><t>x</t></r><r><t> </t></r><r><t>(m)</t></r></si></sst>)-"},
         {"xl/styles.xml",
          R"(<s><numFmts><numFmt numFmtId="164" formatCode="0.0&quot; m&quot;"/></numFmts><cellXfs><xf/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="47"/></cellXfs></s>)"},
         {"xl/one.xml",
          R"(<w><sheetData><row><c t="inlineStr"><is><t>Lap</t></is></c><c s="3"><v>7.2337962962963E-4</v></c></row></sheetData></w>)"},
         {"xl/two.xml", R"(<w><sheetData><row r="2"><c r="A2" t="s"><v>0</v></c><c r="C2" t="s"><v>1</v></c></row>
            <row><c s="1"><v>46085.5</v></c><c r="C3" s="2"><v>0</v></c></row>
            <row><c s="1"><v>46085.500023148148</v></c><c/><c s="2"><f>2*3</f><v>6</v></c></row></sheetData></w>)"}});
}

std::string phone_export() {
    return zipped({{"Gyroscope.csv", "t,w\n0,0\n1,7\n"},
                   {"Raw Data.csv", "t,a (m/s\xB2)\n0,0\n1,2\n2,4\n"},
                   {"meta/device.csv", "property,value\nbrand,x\n"},
                   {"__MACOSX/._Raw Data.csv", "\1\2\3\4"}});
}

TEST(Workbooks, GiveEachSheetWithItsCellsInTheirPlaces) {
    const std::vector<NamedText> sheets = texts_in(workbook());
    ASSERT_EQ(sheets.size(), 2);
    EXPECT_EQ(sheets[0].text, "Lap\t00:01:02.500");
    EXPECT_EQ(sheets[1].name, "Cart & fan");
    EXPECT_EQ(sheets[1].text, "\nwhen\t\tx (m)\n2026-03-04 12:00:00.000\t\t0\n2026-03-04 12:00:02.000\t\t6");
}

class Commands : public testing::Test, public Sandbox {
protected:
    void expect_refusal(const std::vector<std::string>& arguments, const std::string& words) const {
        const Finished done = freebody(arguments);
        EXPECT_EQ(done.status, 2);
        EXPECT_EQ(done.out, "");
        EXPECT_THAT(done.err, HasSubstr(words));
    }
};

TEST_F(Commands, FitTheTableThatHasTheColumnsOrAskWhich) {
    write("lab.xlsx", workbook());
    write("phone.zip", phone_export());
    EXPECT_THAT(freebody({"fit", "lab.xlsx", "--x", "when", "--y", "x"}).out, HasSubstr(R"("slope": 3,)"));
    EXPECT_THAT(freebody({"fit", "phone.zip", "--x", "t", "--y", "a (m/s^2)"}).out, HasSubstr(R"("slope": 2,)"));
    expect_refusal({"fit", "phone.zip", "--x", "t", "--y", "t^2"}, R"(--sheet: "Gyroscope.csv", "Raw Data.csv")");
    EXPECT_THAT(freebody({"fit", "phone.zip", "--x", "t", "--y", "t^2", "--sheet", "raw data"}).out,
                HasSubstr(R"("n": 3)"));
    expect_refusal({"fit", "phone.zip", "--x", "t", "--y", "w", "--sheet", "Magnet"}, "Gyroscope.csv");
    expect_refusal({"run", "lab.xlsx"}, "workbook");
}

TEST_F(Commands, RefuseAnArchiveThatIsDamagedOrUnpacksPastTheLimit) {
    std::string bomb = zipped({{"a.csv", std::string(limits::file_bytes + 1, '0')}});
    write("bomb.zip", bomb);
    // The same, with a false size in its directory.
    write("liar.zip", bomb.replace(bomb.rfind("PK\1\2") + 24, 4, std::string("\5\0\0\0", 4)));
    write("short.zip", phone_export().substr(0, 100));
    expect_refusal({"fit", "bomb.zip", "--x", "t", "--y", "w"}, "limit of 64 MB");
    for (const char* name : {"liar.zip", "short.zip"}) expect_refusal({"fit", name, "--x", "t", "--y", "w"}, "damaged");
}

TEST_F(Commands, MarkAnArchiveOfHandInsIntoAFileThatExcelReads) {
    ASSERT_EQ(freebody({"assign", "labs/atwood", "--hide", "m2=1.2:2", "--password", "p", "-o", "a.freebody"}).status,
              0);
    const auto rules = compile(read_scene(read("a.freebody")).scene).assignment;
    const auto code = [&](const std::string& name) {
        return answer_code(*rules, name, {value_for(*rules, rules->unknowns[0], name)});
    };
    write(
        "all.zip",
        zipped({{"Zoë_1/text.html", "<p>" + code("Zoë") + "</p>"}, {"bo.txt", code("Bo")}, {"photo.jpg", "\1\2\3\4"}}));
    const std::string printed = freebody({"mark", "a.freebody", "--password", "p", "--codes", "all.zip"}).out;
    const auto rows = rows_of(printed);
    ASSERT_EQ(rows.size(), 2);
    EXPECT_EQ(rows[0].at("student") + rows[0].at("score") + rows[1].at("student") + rows[1].at("score"), "Zoë1Bo1");
    freebody({"mark", "a.freebody", "--password", "p", "--codes", "all.zip", "-o", "marks.csv"});
    EXPECT_EQ(read("marks.csv"), "\xEF\xBB\xBF" + printed);

    freebody({"render", "demo", "--size", "64x36", "-o", "a.png"});
    expect_refusal({"mark", "a.freebody", "--password", "p", "--codes", "a.png"}, "not a text file");
    expect_refusal({"run", "a.png"}, "picture");
}

TEST_F(Commands, TakeASceneWithASchemaFromStandardInput) {
    write("a.json",
          R"({"$schema": "s.json", "freebody": 2, "bodies": [{"name": "b", "shape": "box", "position": [0, 7]}]})");
    EXPECT_EQ(shell("$FREEBODY run - --at 0 --columns b.y < a.json").out, "t (s),b.y (m)\n0,7\n");
    EXPECT_THAT(shell("cat a.json | $FREEBODY print -").out, HasSubstr(R"("$schema": "s.json")"));
}

TEST_F(Commands, RenderAClipThatLastsAsLongAsTheRunAndMoves) {
    write("a.json", R"({"freebody": 2, "world": {"duration": 1}, "bodies": [{"name": "b", "shape": "box"}]})");
    ASSERT_EQ(freebody({"render", "a.json", "--size", "160x90", "-o", "a.gif"}).status, 0);
    GifFileType* gif = DGifOpenFileName(path("a.gif").c_str(), nullptr);
    ASSERT_NE(gif, nullptr);
    ASSERT_EQ(DGifSlurp(gif), GIF_OK);
    EXPECT_EQ(std::pair(gif->SWidth, gif->SHeight), std::pair(160, 90));
    EXPECT_EQ(gif->ImageCount, 21);
    const auto drawn = [&](int picture) {
        const GifByteType* pixels = gif->SavedImages[picture].RasterBits;
        return 160 * 90 - std::count(pixels, pixels + 160 * 90, 255);
    };
    EXPECT_EQ(drawn(0), 160 * 90);
    EXPECT_GT(drawn(10), 20);
    DGifCloseFile(gif, nullptr);
}

TEST(DataPanel, ShowsAnArchivesLongestTableAndOffersTheOthers) {
    Studio studio(load_scene("demo").scene);
    drop_file(studio.workspace(), "phone.zip");
    hand_over(std::get<ReadFile>(studio.take_requests().at(0).what), studio.workspace(), "phone.zip",
              texts_in(phone_export()));
    const DataState& state = studio.workspace().part<Analysis>().data;
    EXPECT_EQ(state.choice.plot.y, "a");
    EXPECT_EQ(state.tables.size(), 2);
    EXPECT_TRUE(set_field(studio, "data", "sheet", "phone.zip: Gyroscope.csv"));
    EXPECT_EQ(state.choice.plot.y, "w");
    EXPECT_EQ(state.tables.size(), 2);
}

TEST(Clips, GoBackToTheTimeThatWasShownAndAreStoppedByPlay) {
    for (const bool stopped : {false, true}) {
        Studio studio(load_scene("labs/atwood").scene);
        scrub(studio.workspace(), 0.25);
        studio.finish_tasks();
        perform(studio, "clip");
        int pictures = 0;
        std::string saved;
        for (std::vector<Request> requests; !(requests = studio.take_requests()).empty();) {
            if (const auto* file = std::get_if<WriteFile>(&requests[0].what)) saved = file->bytes;
            const auto* picture = std::get_if<ClipPicture>(&requests[0].what);
            if (picture == nullptr) continue;
            EXPECT_EQ(picture->parts.at(0)->camera.height + picture->parts.at(1)->camera.height, 540);
            if (++pictures == 3 && stopped) perform(studio, "play");
            picture->then(studio.workspace(), picture->last ? "GIF" : "");
        }
        EXPECT_EQ(saved, stopped ? "" : "GIF");
        EXPECT_EQ(pictures == 3, stopped);
        EXPECT_EQ(studio.workspace().playback().cursor() == 0.25, !stopped);
    }
}

}  // namespace
}  // namespace freebody::test
