/** A link to a stranger's page. Only a web address becomes a link, and no referrer is sent. */
export function PageLink({ url, title }: { url: string; title: string }) {
  return (
    <a
      class="page-link clip"
      href={/^https?:\/\//i.test(url) ? url : undefined}
      title={url}
      target="_blank"
      rel="noreferrer"
    >
      <bdi>{title || url.replace(/^https?:\/\/(www\.)?|\/$/g, "")}</bdi>
    </a>
  );
}
