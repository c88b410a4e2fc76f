const IS_A_PAGE = 'so no picture will show. Use a link to the picture itself, which often ends in .png or .jpg.';

const TROUBLES: [link: RegExp, remark: string][] = [
  [
    /^https:\/\/((drive|docs|photos)\.google\.com|photos\.app\.goo\.gl)\//,
    `The picture’s link is a Google page, ${IS_A_PAGE}`,
  ],
  [/^https:\/\/(www\.|m\.)?imgur\.com\/(?!\w+\.\w+$)/, `The picture’s link is an Imgur page, ${IS_A_PAGE}`],
  [/^https:\/\/(\w+\.)?discord\.com\/channels\//, `The picture’s link is a Discord message, ${IS_A_PAGE}`],
  [
    /\/ephemeral-attachments\/|[?&](x-amz-|x-goog-)?expires=/i,
    'The picture’s link will expire. Post the picture in a channel, and use the link to that picture.',
  ],
];

/** Why a picture's link will not give a picture for long, as far as the link itself tells. Curio never fetches it. */
export const remarksOnPicture = (link = ''): string[] =>
  TROUBLES.filter(([sign]) => sign.test(link)).map(([, remark]) => remark);
