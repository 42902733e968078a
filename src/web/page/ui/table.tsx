import { useMemo, useState } from "preact/hooks";
import { IconButton } from "./buttons";
import { useShell } from "./context";
import { type FieldProps, pathOf, useHandBack } from "./field";

const rowsAPage = 200;

export function Table(props: FieldProps) {
  const { panel, field } = props;
  const shell = useShell();
  const handBack = useHandBack(props);
  const [wanted, setWanted] = useState(0);
  return useMemo(() => {
    const total = shell.engine.call("table", panel, field.id, 0, 0)?.total ?? 0;
    const first = wanted < total ? wanted : 0;
    const { headings = [], rows = [] } = shell.engine.call("table", panel, field.id, first, rowsAPage) ?? {};
    return (
      <div class="table">
        <div role="group" tabIndex={0} aria-label={field.label} title={field.help || undefined}>
          <table data-field={pathOf(props)} aria-label={field.label}>
            <thead>
              <tr>
                {headings.map((heading) => (
                  <th scope="col">{heading}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map((cells, row) => (
                <tr onClick={() => handBack(String(first + row))}>
                  {cells.map((cell, i) => (
                    <td>{i === 0 && field.takesInput ? <button>{cell}</button> : cell}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
        {total > rowsAPage && (
          <p>
            <IconButton
              icon="back"
              label="Earlier rows"
              kind="small"
              disabled={first === 0}
              onClick={() => setWanted(first - rowsAPage)}
            />
            {`Rows ${first + 1} to ${first + rows.length} of ${total}`}
            <IconButton
              icon="forward"
              label="Later rows"
              kind="small"
              disabled={first + rowsAPage >= total}
              onClick={() => setWanted(first + rowsAPage)}
            />
          </p>
        )}
      </div>
    );
  }, [shell, panel, field.id, field.version, wanted]);
}
