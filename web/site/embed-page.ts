// The script of embed.html.
import { serveAsEmbed } from './embed.js';

serveAsEmbed('./');
