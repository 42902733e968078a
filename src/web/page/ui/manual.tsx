// The manual, which the packer has turned into HTML.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { unpack } from "../packing";
import type { Shell } from "../shell";
import { Caption, Modal } from "./modal";

export interface ManualPage {
  /** `keys.md`. */
  file: string;
  title: string;
  markdown: string;
  html: string;
}

function Manual({ pages, first, onClose }: { pages: ManualPage[]; first: string; onClose: () => void }) {
  const [place, setPlace] = useState(first);
  const [search, setSearch] = useState("");
  const article = useRef<HTMLElement>(null);
  const wanted = search.trim().toLowerCase();
  const listed = pages.filter(({ markdown }) => markdown.toLowerCase().includes(wanted));
  const [file, heading] = place.split("#");
  const page = listed.find((each) => each.file === file) ?? listed[0];

  useLayoutEffect(() => {
    const blocks = [...(article.current?.querySelectorAll<HTMLElement>("h1, h2, h3, p, li, tr, pre") ?? [])];
    const holdsWords = (block: HTMLElement) => wanted !== "" && block.textContent.toLowerCase().includes(wanted);
    for (const block of blocks) block.classList.toggle("found", holdsWords(block));
    const goal = blocks.find(
      (block) => holdsWords(block) || (heading !== undefined && block.dataset.anchor === heading),
    );
    article.current?.scrollTo(0, goal ? goal.offsetTop - 12 : 0);
  }, [page, heading, wanted]);

  const follow = (event: MouseEvent) => {
    const target = (event.target as Element).closest("a")?.getAttribute("href");
    if (!target || /^https?:/.test(target)) return;
    event.preventDefault();
    setSearch("");
    setPlace(target.startsWith("#") ? `${page?.file ?? ""}${target}` : target);
  };

  return (
    <Modal label="Freebody manual" kind="manual" onClose={onClose}>
      <Caption title="Freebody manual" onClose={onClose} />
      <nav aria-label="Pages">
        <input
          type="search"
          aria-label="Search the manual"
          placeholder="Search the manual"
          value={search}
          onInput={(event) => setSearch(event.currentTarget.value)}
        />
        {listed.map((each) => (
          <button key={each.file} class="item" aria-current={each === page} onClick={() => setPlace(each.file)}>
            {each.title}
          </button>
        ))}
      </nav>
      <article
        ref={article}
        tabIndex={0}
        aria-label={page?.title}
        onClick={follow}
        dangerouslySetInnerHTML={{ __html: page?.html ?? "<p>No page has those words.</p>" }}
      />
    </Modal>
  );
}

export async function showManual(shell: Shell, name: string): Promise<void> {
  const pages = (await unpack("manual").json()) as ManualPage[];
  const rank = (page: ManualPage) => shell.engine.call("manualRank", page.file);
  pages.sort((a, b) => rank(a) - rank(b));
  await shell.pop<null>((close) => <Manual pages={pages} first={`${name}.md`} onClose={() => close(null)} />);
}
